"""Grades deals ahead of time, for the lists that New Game deals from."""
