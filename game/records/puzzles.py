"""How far the player has come with each puzzle. It is kept apart from the games' statistics."""

from datetime import date
from typing import NamedTuple

from game.play.game import Game
from game.records.fields import Record, flag
from game.records.store import Store

PUZZLE = "puzzle:"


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
    deal = game.deal
    return f"{PUZZLE}{deal.day}" if deal.day else f"{PUZZLE}{game.rules.name}-{deal.puzzle}"


class Puzzles:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, game: Game) -> Progress:
        return self._store.read(_key(game), parse_progress) or Progress()

    def of_day(self, day: date) -> Progress:
        return self._store.read(f"{PUZZLE}{day}", parse_progress) or Progress()

    def book(self, game_name: str) -> dict[int, int]:
        """The stones of each solved puzzle, by its number."""
        found = self._store.read_all(f"{PUZZLE}{game_name}-", parse_progress)
        solved = {name: each for name, each in found.items() if each.solved and name.isdecimal()}
        return {int(name): sum(each.stones) for name, each in solved.items()}

    def note(self, game: Game, *, went_back: bool) -> None:
        """Stores how the puzzle stands. The first solution settles the stones for good."""
        known = self.of(game)
        progress = Progress(game.is_won, known.helped or game.helped, known.retried or went_back)
        if not known.solved and progress != known:
            self._store.write(_key(game), progress._asdict())
