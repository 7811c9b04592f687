"""Every stone earned, and the days on which they were. It is worked out from the other records.

Stones are kept in *piles*, one for each deal, puzzle or challenge and for each game's ascents,
so that none counts twice.
"""

from collections.abc import Sequence
from datetime import date


class Cairn:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.total = 0
        self._piles: dict[str, int] = {}  # a bit for each stone earned
        self._days: dict[date, dict[str, int]] = {}  # the same, by the name of a day's task

    def add(
        self, pile: str, stones: Sequence[bool], day: date | None = None, task: str = ""
    ) -> None:
        """Puts on whichever of these stones the pile lacks. A daily one also marks its day."""
        bits = sum(is_earned << index for index, is_earned in enumerate(stones))
        known = self._piles.get(pile, 0)
        if missing := bits & ~known:
            self._piles[pile] = known | missing
            self.total += missing.bit_count()
        if day and bits:
            tasks = self._days.setdefault(day, {})
            tasks[task] = tasks.get(task, 0) | bits

    def stones_on(self, day: date) -> dict[str, int]:
        """How many stones each of that day's finished tasks earned."""
        return {task: bits.bit_count() for task, bits in self._days.get(day, {}).items()}

    def counts(self, day: date) -> bool:
        """Whether the day counts for streaks and badges: one of its tasks is done, however late."""
        return day in self._days
