"""What goes to other people and pages: links, texts to share, and embed messages."""
