class DealError(ValueError):
    """Text that does not give one deal. The message is a sentence for the player."""
