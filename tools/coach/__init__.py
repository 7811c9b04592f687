"""Trains the TriPeaks coach by self-play, and measures how often it wins."""
