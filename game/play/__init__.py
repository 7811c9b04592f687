"""One table: a game, gestures on it, and the solver's help. It knows no storage and no screen."""
