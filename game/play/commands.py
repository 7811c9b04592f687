"""Every command that a button, a key or a host page can give, by name."""

from collections.abc import Callable

from game.play import coach
from game.play.session import Session
from game.rules.position import STOCK


def _take_back(session: Session) -> None:
    if session.table.take_back:
        session.table.take_back()


COMMANDS: dict[str, Callable[[Session], None]] = {
    "new-game": lambda session: session.start(session.match.game),
    "restart": lambda session: session.table.restart(),
    "take-back": _take_back,
    "draw": lambda session: session.table.tap(STOCK),
    "undo": lambda session: session.table.undo(),
    "redo": lambda session: session.table.redo(),
    "cancel": lambda session: session.table.cancel(),
    "describe": lambda session: session.table.describe(),
    "hint": lambda session: coach.hint(session.table),
    "rewind": lambda session: coach.rewind(session.table),
    "review": lambda session: coach.review(session.table),
    "turning-point": lambda session: coach.show_turning_point(session.table),
    "play-on": lambda session: session.table.play_on(),
    "watch": lambda session: coach.watch(session.table),
    "pause": lambda session: coach.pause_or_resume(session.table),
}
