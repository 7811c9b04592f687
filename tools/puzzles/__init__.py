"""Makes puzzles like those of the books and the daily files."""
