"""The dialogs, one open at a time. Each has its markup in static/dialogs/, under the same name."""

from importlib import import_module

from game.dialogs.base import Dialog
from game.session.session import Session

# Imported when first opened, to keep them out of the start. Any other dialog is plain HTML.
WITH_A_MODULE = {
    "daily": "DailyDialog",
    "earlier": "EarlierDialog",
    "embed": "EmbedDialog",
    "guide": "GuideDialog",
    "next": "NextDialog",
    "puzzles": "PuzzlesDialog",
    "settings": "SettingsDialog",
    "share": "ShareDialog",
    "solve": "SolveDialog",
    "statistics": "StatisticsDialog",
}


def make_dialog(name: str, session: Session, topic: str | None = None) -> Dialog:
    kind: type[Dialog] = Dialog
    if name in WITH_A_MODULE:
        kind = getattr(import_module(f"{__name__}.{name}"), WITH_A_MODULE[name])
    return kind(name, session, topic)
