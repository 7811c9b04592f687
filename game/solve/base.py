"""What every solver offers. Hints and solutions follow from one question: can this be won?"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from time import monotonic

from game.rules import RANKS, Goal, Move, Position, Rules, Tableau

# A search that holds this many states needs 20 to 25 MB in Pyodide.
PAGE_STATES = 100_000
FEW_CARDS = 26  # if a game starts with no more, as a puzzle does, a verdict runs its own search

# Ever better lines, with None wherever the caller may pause. The return value says whether the
# search ran to its end, which proves that the last line is the best, or that there is none.
Improvements = Generator[list[Move] | None, None, bool]


class BestLine:
    """The best line that a search has found so far. It is empty until there is one."""

    def __init__(self, search: Improvements) -> None:
        self._search = search
        self.moves: list[Move] = []
        self.is_done = self.is_proven = False

    def lines(self) -> Iterator[list[Move] | None]:
        """Runs the search from wherever it last stopped, and passes on what it yields."""
        while not self.is_done:
            try:
                found = next(self._search)
            except StopIteration as end:
                self.is_done, self.is_proven = True, end.value
            else:
                self.moves = found or self.moves
                yield found

    def steps(self) -> Generator[None, None, tuple[list[Move], bool]]:
        """Runs the search, pausing often. Returns `moves` and `is_proven`."""
        for _ in self.lines():
            yield
        return self.moves, self.is_proven

    def within(self, seconds: float | None) -> tuple[list[Move], bool]:
        """Runs the search for this long, or to its end. Returns `moves` and `is_proven`."""
        began = monotonic()
        for _ in self.lines():
            if seconds is not None and monotonic() - began > seconds:
                break
        return self.moves, self.is_proven


class Solver(ABC):
    """Answers for every position that can follow `start`. To win is to reach the goal's target."""

    def __init__(self, rules: Rules, start: Position, goal: Goal) -> None:
        self.rules = rules
        self.start = start
        self.goal = goal

    @abstractmethod
    def verdict(self, position: Position) -> bool | None:
        """Whether it can be won, or None if that takes a search."""

    def search(self, position: Position) -> Iterator[None]:
        """Searches, pausing often, until `verdict` and `solution` can answer at once here."""
        return iter(())

    def shorter_solutions(
        self, most_states: int | None = None, position: Position | None = None
    ) -> Improvements:
        """Ever shorter wins from the position, which is the start unless given.

        It gives up rather than hold more than `most_states`. Only clearing the table has a par,
        so for any other goal the first win is also the last.
        """
        return self._wins(position or self.start, most_states, by_score=False)

    def better_solutions(
        self, most_states: int | None = None, position: Position | None = None
    ) -> Improvements:
        """The same for whatever these rules count as par: the fewest moves, or the best score."""
        return self._wins(position or self.start, most_states, self.rules.plays_for_score)

    def can_win(self, position: Position) -> bool:
        for _ in self.search(position):
            pass
        return bool(self.verdict(position))

    def solution(self, position: Position) -> list[Move] | None:
        """Moves to the win, each checked by the rules; None if the position is lost."""
        if not self.can_win(position):
            return None
        # At worst, every card leaves alone, after a full circle of the stock.
        reserve = len(position.stock) + len(position.waste)
        longest = (position.cards_left + reserve) * (reserve + 2)
        moves: list[Move] = []
        while not self.goal.is_reached(self.rules, self.start, position):
            move = self._move_known_to_win(position)
            if move is None or len(moves) == longest:
                raise RuntimeError(
                    f"The solver's verdicts disagree with the rules of {self.rules}."
                )
            position = self.rules.play(position, move)
            moves.append(move)
        return moves

    def _wins(self, position: Position, most_states: int | None, by_score: bool) -> Improvements:
        """Ever better wins. Without a par, the first is as good as any."""
        yield from self.search(position)
        yield self.solution(position)
        return True

    def _move_known_to_win(self, position: Position) -> Move | None:
        """The first move that keeps the win. The draw is last, so no solution circles the stock."""
        for move in self.rules.legal_moves(position):
            if self.verdict(self.rules.after(position, move)):
                return move
        return None


class ClearingSolver(Solver):
    """A solver for clearing the table, where one win can be better than another."""

    def _wins(self, position: Position, most_states: int | None, by_score: bool) -> Improvements:
        yield from self.search(position)
        if position.cards_left and self.verdict(position):
            return (yield from self._par(position, most_states, by_score))
        yield self.solution(position)
        return True

    @abstractmethod
    def _par(self, position: Position, most_states: int | None, by_score: bool) -> Improvements:
        """Ever better ways to clear a table that is known to allow it."""


def has_few_cards(start: Position) -> bool:
    return start.cards_left + len(start.stock + start.waste) <= FEW_CARDS


def slots_by_rank(tableau: Tableau) -> dict[int, list[int]]:
    slots: dict[int, list[int]] = {rank: [] for rank in RANKS}
    for slot, card in enumerate(tableau):
        if card:
            slots[card.rank].append(slot)
    return slots
