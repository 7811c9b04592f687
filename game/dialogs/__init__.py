"""The dialogs, one open at a time. Each has its markup in static/dialogs/, under the same name."""

from importlib import import_module

from game.dialogs.base import Dialog
from game.session.session import Session

PLAIN = ("about", "crash", "keys", "menu")  # markup alone, with no module


def make_dialog(name: str, session: Session, topic: str | None = None) -> Dialog:
    """Makes the named dialog: "today" is `TodayDialog` in today.py, imported on first use."""
    kind: type[Dialog] = Dialog
    if name not in PLAIN:
        kind = getattr(import_module(f"{__name__}.{name}"), f"{name.title()}Dialog")
    return kind(name, session, topic)
