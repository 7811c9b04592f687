BAD_INPUT = 2


class CommandError(Exception):
    """A failure that the user can mend. It is printed without a traceback."""
