"""Help with a game in another app: the cards entered in Solve, and the game led from them."""
