"""How far the player has come with each puzzle and challenge, apart from the statistics."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.play.game import Game
from game.records.cairn import Cairn
from game.records.clock import Clock
from game.records.fields import Record, flag, optional, optional_day
from game.records.store import Store
from game.rules import GAMES

PUZZLE_PROGRESS, CHALLENGE_PROGRESS = "puzzle:", "challenge:"
DAYS_UNTIL_RETURN = 3


class Progress(NamedTuple):
    solved: bool = False
    helped: bool = False  # before it was solved
    retried: bool = False  # a move was taken back, or it was played in two places, before that
    day: str | None = None  # when a puzzle of the book was last missed, as 2026-12-25
    lap: int | None = None  # how often it was missed again in disguise; it chooses the next one

    @property
    def stones(self) -> tuple[bool, bool, bool]:
        """The stones earned: for solving it, for no help, and for the first try."""
        return self.solved, self.solved and not self.helped, self.solved and not self.retried

    def is_due(self, today: date) -> bool:
        """Whether a puzzle that was played lacks stones, and has rested long enough to return."""
        if all(self.stones):
            return False
        # A day far ahead comes from a wrong clock, and must not keep the puzzle away.
        return not self.day or abs(today - date.fromisoformat(self.day)).days >= DAYS_UNTIL_RETURN

    def merged(self, other: "Progress") -> "Progress":
        """The progress of two devices as one: the better solution, or else all that happened."""
        both = Progress(False, self.helped or other.helped, self.retried or other.retried)
        if self.solved or other.solved:
            both = max(self, other, key=lambda each: (sum(each.stones), each.stones))
        return both._replace(
            day=max(self.day or "", other.day or "") or None,
            lap=max(self.lap or 0, other.lap or 0) or None,
        )


def parse_progress(record: Record) -> Progress:
    day = optional_day(record)
    return Progress(
        solved=flag(record, "solved"),
        helped=flag(record, "helped"),
        retried=flag(record, "retried"),
        day=day.isoformat() if day else None,
        lap=optional(record, "lap", int),
    )


def _is_latest_return(game: Game, known: Progress) -> bool:
    """Whether the game is its puzzle's latest disguise. Help or a retry moves on to the next."""
    from game.deals.puzzles import returning_puzzle  # kept out of the start

    number, lap = game.deal.puzzle, known.lap or 0
    return bool(number and game.deal == returning_puzzle(game.rules.name, number, lap)[1])


def _key(game: Game) -> str:
    form, name = game.deal.reference
    return f"{form}:{name}" if game.deal.day else f"{form}:{game.rules.name}-{name}"


class Puzzles:
    def __init__(self, store: Store, cairn: Cairn, clock: Clock) -> None:
        self._clock = clock
        self._store = store
        self._cairn = cairn
        self.forget()

    def forget(self) -> None:
        self._books: dict[str, dict[int, Progress]] = {name: {} for name in GAMES}  # as last read
        self._has_whole_books = False

    def read_each(self) -> Iterator[None]:
        """Tells the cairn of every stored solution, with a pause after each."""
        for key in self._store.keys(PUZZLE_PROGRESS, CHALLENGE_PROGRESS):
            self.read(key)
            yield
        self._has_whole_books = True

    def read(self, key: str) -> Progress:
        """Reads the progress under this key afresh, and adds its stones to the cairn."""
        stored = self._store.read(key, parse_progress)
        progress = stored or Progress()
        task, _, name = key.partition(":")
        game_name, _, number = name.partition("-")
        if stored and key.startswith(PUZZLE_PROGRESS) and game_name in GAMES and number.isdecimal():
            self._books[game_name][int(number)] = stored
        day = None
        with suppress(ValueError):  # a puzzle of the book has no day
            day = date.fromisoformat(name)
        self._cairn.add(key, progress.stones, day, task)
        return progress

    def of(self, game: Game) -> Progress:
        return self.read(_key(game))

    def of_day(self, day: date) -> Progress:
        return self.read(f"{PUZZLE_PROGRESS}{day}")

    def _played(self, game_name: str) -> dict[int, Progress]:
        """The progress of each puzzle of that book. It does not wait for `read_each`."""
        if not self._has_whole_books:
            for key in self._store.keys(*(f"{PUZZLE_PROGRESS}{name}-" for name in GAMES)):
                self.read(key)
            self._has_whole_books = True
        return self._books[game_name]

    def book(self, game_name: str) -> dict[int, int]:
        """The stones of each solved puzzle, by its number."""
        played = self._played(game_name)
        return {number: sum(each.stones) for number, each in played.items() if each.solved}

    def due(self, game_name: str) -> dict[int, int]:
        """The lap of each missed puzzle that has come back, by its number, in the book's order."""
        from game.deals.puzzles import BOOK_SIZE  # kept out of the start

        played, today = self._played(game_name), self._clock.today
        return {
            number: played[number].lap or 0
            for number in range(1, BOOK_SIZE + 1)
            if number in played and played[number].is_due(today)
        }

    def note(self, game: Game, *, went_back: bool) -> None:
        """Stores how the puzzle stands.

        The first solution settles the stones. Only a clean solution of a return adds to them.
        """
        known, today = self.of(game), self._clock.today
        if all(known.stones) or game.deal.is_ahead_of(today):
            return
        progress = known
        if not known.solved:
            helped, retried = known.helped or game.helped, known.retried or went_back
            day = today.isoformat() if game.deal.puzzle else None
            progress = Progress(game.is_won, helped, retried, day, known.lap)
        if _is_latest_return(game, known):
            if game.helped or went_back:
                progress = progress._replace(day=today.isoformat(), lap=(known.lap or 0) + 1)
            else:  # it stays on offer until it is solved
                progress = Progress(solved=True) if game.is_won else known
        if progress != known:
            self._store.write(_key(game), progress._asdict())
            self.read(_key(game))
