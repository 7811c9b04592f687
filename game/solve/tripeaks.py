"""TriPeaks, solved with one set of outlines for each rank on the waste and each stock size."""

from collections.abc import Iterator
from copy import copy
from functools import cache
from itertools import accumulate, chain, cycle

from game.rules import RANKS, Goal, Move, Position
from game.rules.tripeaks import TriPeaks
from game.solve.base import ClearingSolver, Improvements, Solver, slots_by_rank
from game.solve.outlines import outline_sets
from game.solve.tallies import Lines, tally_of
from game.solve.tripeaks_runs import ByWasteRank, Runs
from game.solve.tripeaks_score import ScoreSearch

# Runs go both ways, so sweeping up and then down settles them in few rounds.
UP_AND_DOWN = (*RANKS, *reversed(RANKS))


class TriPeaksSolver(ClearingSolver):
    """Works out at the start every position from which the table can be cleared."""

    rules: TriPeaks

    def __init__(self, rules: TriPeaks, start: Position, goal: Goal) -> None:
        super().__init__(rules, start, goal)
        self._sets = outline_sets(rules.layout)
        self._slots = slots_by_rank(start.tableau)
        self._passed_on = dict.fromkeys(RANKS, 0)  # what each rank last gave its neighbours
        self._winning = list(self._work_backwards())

    def verdict(self, position: Position) -> bool:
        outlines = self._winning[len(position.stock)][position.waste[-1].rank]
        return bool(outlines >> self._sets.number(position.tableau) & 1)

    def _par(self, position: Position, most_states: int | None, by_score: bool) -> Improvements:
        """Ever better wins. Each plays every card once, so the shortest has the fewest draws.

        Neither search needs `most_states`: its sets take less memory than PAGE_STATES would.
        """
        wins = Runs(self.rules, position.tableau).lines_to(position, [self._sets.cleared])
        if by_score:
            wins = chain(wins, ScoreSearch(self.rules, position, must_clear=True).best_line())
        return _improving(self.rules, position, Goal("score"), wins)

    def _work_backwards(self) -> Iterator[ByWasteRank]:
        """The outlines that can be won with no cards in the stock, then with one, and so on."""
        winning = dict.fromkeys(RANKS, self._sets.cleared)
        self._settle(winning, set(RANKS))
        yield winning
        for card in reversed(self.start.stock):
            # One more stock card loses nothing, and adds whatever drawing it wins.
            fewer, by_drawing = winning, winning[card.rank]
            winning = {rank: outlines | by_drawing for rank, outlines in fewer.items()}
            self._settle(winning, {rank for rank in RANKS if winning[rank] != fewer[rank]})
            yield winning

    def _settle(self, winning: ByWasteRank, changed: set[int]) -> None:
        """Put back single cards until no set grows. Each can have been played on a neighbour."""
        for rank in cycle(UP_AND_DOWN):
            if not changed:
                return
            if rank not in changed:
                continue
            changed.remove(rank)
            sources = self._sets.put_back(winning[rank], self._slots[rank])
            if sources == self._passed_on[rank]:  # sets only grow, so the neighbours have them
                continue
            self._passed_on[rank] = sources
            for neighbour in self.rules.partners[rank]:
                grown = winning[neighbour] | sources
                if grown != winning[neighbour]:
                    winning[neighbour] = grown
                    changed.add(neighbour)


class TriPeaksGoalSolver(Solver):
    """Searches forwards for a goal's target, from each position that is asked about."""

    rules: TriPeaks

    def __init__(self, rules: TriPeaks, start: Position, goal: Goal) -> None:
        super().__init__(rules, start, goal)
        self._line_to_target = cache(self._search_forwards)

    def verdict(self, position: Position) -> bool:
        return self._line_to_target(position) is not None

    def solution(self, position: Position) -> list[Move] | None:
        return copy(self._line_to_target(position))

    def _search_forwards(self, position: Position) -> list[Move] | None:
        """The first line found that reaches the target, up to the move that reaches it."""
        for line in chain([[]], filter(None, best_lines(self.rules, position, self.goal))):
            for made, now in enumerate(accumulate(line, self.rules.play, initial=position)):
                if self.goal.is_reached(self.rules, self.start, now):
                    return line[:made]
        return None


def best_lines(rules: TriPeaks, start: Position, goal: Goal) -> Improvements:
    """Lines that get ever more of the goal."""
    return _improving(rules, start, goal, tally_of(goal).tripeaks_lines(rules, start))


def _improving(rules: TriPeaks, start: Position, goal: Goal, lines: Lines) -> Improvements:
    """The lines that get more of the goal than all before them, cut after their last gain."""
    beaten = 0
    for line in lines:
        if line is not None:
            positions = accumulate(line, rules.after, initial=start)
            counts = [goal.progress(rules, start, position) for position in positions]
            if counts[-1] > beaten:
                beaten = counts[-1]
                yield line[: counts.index(beaten)]
        yield None
    return True
