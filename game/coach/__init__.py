"""A player who never peeks, the reasons for its moves, and what it says about a deal."""
