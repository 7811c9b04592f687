"""How far the player has come with each puzzle and challenge, apart from the statistics."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.play.game import Game
from game.records.cairn import Cairn
from game.records.clock import Clock
from game.records.fields import Record, flag
from game.records.store import Store

PUZZLE, CHALLENGE = "puzzle:", "challenge:"


class Progress(NamedTuple):
    solved: bool = False
    helped: bool = False  # before it was solved
    retried: bool = False  # a move was taken back, or it was played in two places, before that

    @property
    def stones(self) -> tuple[bool, bool, bool]:
        """The stones earned: for solving it, for no help, and for the first try."""
        return self.solved, self.solved and not self.helped, self.solved and not self.retried

    def merged(self, other: "Progress") -> "Progress":
        """The progress of two devices as one: the better solution, or else all that happened."""
        if self.solved or other.solved:
            return max(self, other, key=lambda each: (sum(each.stones), each.stones))
        return Progress(False, self.helped or other.helped, self.retried or other.retried)


def parse_progress(record: Record) -> Progress:
    return Progress(*(flag(record, name) for name in Progress._fields))


def _key(game: Game) -> str:
    form, name = game.deal.reference
    return f"{form}:{name}" if game.deal.day else f"{form}:{game.rules.name}-{name}"


class Puzzles:
    def __init__(self, store: Store, cairn: Cairn, clock: Clock) -> None:
        self._clock = clock
        self._store = store
        self._cairn = cairn

    def read_each(self) -> Iterator[None]:
        """Tells the cairn of every stored solution, with a pause after each."""
        for key in (*self._store.keys(PUZZLE), *self._store.keys(CHALLENGE)):
            self.read(key)
            yield

    def read(self, key: str) -> Progress:
        """The progress under this key, of which the cairn is told."""
        progress = self._store.read(key, parse_progress) or Progress()
        task, _, name = key.partition(":")
        day = None
        with suppress(ValueError):  # a puzzle of the book has no day
            day = date.fromisoformat(name)
        self._cairn.add(key, progress.stones, day, task)
        return progress

    def of(self, game: Game) -> Progress:
        return self.read(_key(game))

    def of_day(self, day: date) -> Progress:
        return self.read(f"{PUZZLE}{day}")

    def book(self, game_name: str) -> dict[int, int]:
        """The stones of each solved puzzle, by its number."""
        found = self._store.read_all(f"{PUZZLE}{game_name}-", parse_progress)
        solved = {name: each for name, each in found.items() if each.solved and name.isdecimal()}
        return {int(name): sum(each.stones) for name, each in solved.items()}

    def note(self, game: Game, *, went_back: bool) -> None:
        """Stores how the puzzle stands. The first solution settles the stones for good."""
        known = self.of(game)
        progress = Progress(game.is_won, known.helped or game.helped, known.retried or went_back)
        if not known.solved and progress != known and not game.deal.is_ahead_of(self._clock.today):
            self._store.write(_key(game), progress._asdict())
            self.read(_key(game))
