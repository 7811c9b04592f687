"""Help with a game in another app: the cards entered in Solve, and the game led from them."""

LEADING = "draft:leading"  # stored while a led game is on the table, so that a reload resumes it
