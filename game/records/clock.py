"""The date, and the times that put saves and results in order."""

from collections.abc import Callable
from datetime import date, datetime

from game.records.fields import Record, required
from game.records.saves import SAVE
from game.records.store import CACHE, Store

LATEST = "latest"


def day_of(time: int) -> date:
    """The player's own date at a stored time."""
    return date.fromtimestamp(time / 1000)


def _parse_time(record: Record) -> int:
    return required(record, "time", int)


class Clock:
    def __init__(self, store: Store, now: Callable[[], datetime]) -> None:
        self._store = store
        self._now = now
        self._latest = 0

    @property
    def today(self) -> date:
        return self._now().date()

    @property
    def last_stamp(self) -> int:
        """What `stamp` last returned, so that a move's result has the time of its save."""
        return self._latest

    def stamp(self) -> int:
        """The time for a record. It is later than all before it, even if the clock was set back."""
        shared = self._store.read(CACHE + LATEST, _parse_time)  # the latest stamp of any tab
        if shared is None and not self._latest:
            self.catch_up()
        after_latest = max(self._latest, shared or 0) + 1
        self._latest = max(int(self._now().timestamp() * 1000), after_latest)
        self._store.write_cache(LATEST, {"time": self._latest})
        return self._latest

    def catch_up(self) -> None:
        """Makes later stamps follow every stored save, such as those of a restored backup."""
        self._latest = max([self._latest, *self._store.read_all(SAVE, _parse_time).values()])
