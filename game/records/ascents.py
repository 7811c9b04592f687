"""Each game's latest ascent, and the best height, which is also the stones that ascents earned."""

from typing import NamedTuple

from game.deals.deal import Step
from game.records.cairn import Cairn
from game.records.fields import Record, optional
from game.records.store import Store
from game.rules import GAMES

LATEST_ASCENT = "ascent:"
LAST_SLIP = 2
HIGHEST = 10_000


class Ascent(NamedTuple):
    run: int = 0  # when it began, which also chooses its puzzles; 0 before the first
    height: int = 0
    slips: int = 0
    earlier_best: int = 0  # of all other runs

    @property
    def best(self) -> int:
        return max(self.height, self.earlier_best)

    @property
    def is_over(self) -> bool:
        return self.slips >= LAST_SLIP

    @property
    def is_under_way(self) -> bool:
        return bool(self.height or self.slips) and not self.is_over

    @property
    def step(self) -> Step:
        """The step to solve next, or the one at which it ended."""
        return Step(self.run, self.height + 1)

    def merged(self, other: "Ascent") -> "Ascent":
        """Ours and a backup's as one. No height or slip is lost, and our run under way stays."""
        if self.run == other.run:
            return Ascent(*map(max, self, other))
        kept, left = (self, other) if self.is_under_way or self.run > other.run else (other, self)
        return kept._replace(earlier_best=max(kept.earlier_best, left.best))


def parse_ascent(record: Record) -> Ascent:
    ascent = Ascent(*(optional(record, name, int) or 0 for name in Ascent._fields))
    if ascent.best > HIGHEST:
        raise ValueError("height")
    return ascent


class Ascents:
    def __init__(self, store: Store, cairn: Cairn) -> None:
        self._store = store
        self._cairn = cairn

    def read_all(self) -> None:
        for game_name in GAMES:
            self.of(game_name)

    def of(self, game_name: str) -> Ascent:
        """Reads it afresh, since another tab may have climbed or slipped, and tells the cairn."""
        ascent = self._store.read(LATEST_ASCENT + game_name, parse_ascent) or Ascent()
        self._cairn.add(LATEST_ASCENT + game_name, [True] * ascent.best)
        return ascent

    def write(self, game_name: str, ascent: Ascent) -> Ascent:
        self._store.write(LATEST_ASCENT + game_name, ascent._asdict())
        return self.of(game_name)

    def begin(self, game_name: str, now: int) -> Ascent:
        last = self.of(game_name)
        return self.write(game_name, Ascent(max(now, last.run + 1), earlier_best=last.best))
