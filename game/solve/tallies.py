"""How the solvers count each kind of goal."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from game.rules import KING, Goal, Move, Position
from game.rules.goal import Kind, Points, RankCards, TableCards, WholeTable
from game.rules.pyramid import REMOVAL_POINTS, ROW_POINTS, Pyramid
from game.rules.tripeaks import TriPeaks
from game.solve.base import slots_by_rank
from game.solve.pyramid_verdicts import PAIRS
from game.solve.tripeaks_runs import Runs
from game.solve.tripeaks_score import ScoreSearch

Lines = Iterator[list[Move] | None]  # None wherever the search may pause


class Worth(NamedTuple):
    """What Pyramid's cards add to a goal as they leave."""

    ranks: Sequence[int] = ()
    each: int = 1  # for a card of those ranks, in the pyramid or the reserve
    bonuses: Sequence[tuple[list[int], int]] = ()  # for emptying all of these slots, top first


class Tally(ABC):
    def __init__(self, goal: Goal) -> None:
        self.goal = goal

    @abstractmethod
    def tripeaks_lines(self, rules: TriPeaks, start: Position) -> Lines:
        """Lines among which is one that gets the most."""

    @abstractmethod
    def pyramid_worth(self, rules: Pyramid) -> Worth: ...


class CardsTally(Tally):
    def tripeaks_lines(self, rules: TriPeaks, start: Position) -> Lines:
        return _lines_taking(rules, start, rules.layout.slots)

    def pyramid_worth(self, rules: Pyramid) -> Worth:
        return Worth(bonuses=[([slot], 1) for slot in rules.layout.slots])


class RankTally(Tally):
    @property
    def _rank(self) -> int:
        assert self.goal.rank
        return self.goal.rank

    def tripeaks_lines(self, rules: TriPeaks, start: Position) -> Lines:
        return _lines_taking(rules, start, slots_by_rank(start.tableau)[self._rank])

    def pyramid_worth(self, rules: Pyramid) -> Worth:
        return Worth([self._rank])


class PointsTally(Tally):
    def tripeaks_lines(self, rules: TriPeaks, start: Position) -> Lines:
        if rules.rewards_runs:
            return ScoreSearch(rules, start, must_clear=False).best_line()
        return _lines_taking(rules, start, rules.layout.slots)  # every card scores the same

    def pyramid_worth(self, rules: Pyramid) -> Worth:
        """A pair is counted once, by its low card."""
        if not rules.keeps_score:
            return Worth()
        rows = list(zip(rules.layout.rows, ROW_POINTS, strict=True))
        return Worth([KING, *(low for low, _ in PAIRS)], REMOVAL_POINTS, rows)


TALLIES: dict[type[Kind], type[Tally]] = {
    WholeTable: CardsTally,  # to clear the table is to gain all of its cards
    TableCards: CardsTally,
    RankCards: RankTally,
    Points: PointsTally,
}


def tally_of(goal: Goal) -> Tally:
    return TALLIES[type(goal.kind)](goal)


def _lines_taking(rules: TriPeaks, start: Position, slots: Container[int]) -> Lines:
    """Lines that take ever more of the cards in these slots."""
    runs = Runs(rules, start.tableau)
    return runs.lines_to(start, runs.sets.by_cards_taken(start.tableau, slots)[1:])
