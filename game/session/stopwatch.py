"""Counts the time spent on a game: from its first move to its win, while the tab is in view."""

from collections.abc import Callable
from time import monotonic

from game.play.game import Game
from game.session.session import Session


class Stopwatch:
    def __init__(self, session: Session, now: Callable[[], float] = monotonic) -> None:
        self._session = session
        self._now = now
        self._timed: Game | None = None
        self._since = 0.0

    @property
    def is_running(self) -> bool:
        return self._timed is not None

    def update(self, *, is_in_view: bool) -> None:
        """Adds the time since the last call. A game's time is saved when it stops counting."""
        timed, game, now = self._timed, self._session.game, self._now()
        self._timed = game if is_in_view and game.history.moves and not game.is_won else None
        if timed:
            timed.seconds += now - self._since
            if timed is not self._timed:
                self._session.saves.amend(timed.id, seconds=int(timed.seconds))
        self._since = now
