"""Runs in the browser, as every attribute of each module that bytecode.py lists as unused."""


class StandIn:
    """Allows whatever other modules do with it as they are imported, and prints as nothing."""

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_arguments: object, **_options: object) -> "StandIn":
        return self

    __sub__ = __call__  # asyncio works out `logging.DEBUG - 1`

    def __mro_entries__(self, _bases: object) -> tuple[()]:
        return ()  # as a base class, it adds nothing

    def __str__(self) -> str:
        return ""


ANYTHING = StandIn()
