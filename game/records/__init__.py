"""Everything that a player stores. The formats are public and frozen: see docs/saves.md."""
