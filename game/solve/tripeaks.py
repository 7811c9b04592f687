"""TriPeaks, solved with one set of outlines for each rank on the waste and each stock size."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain, cycle

from game.rules.deck import RANKS
from game.rules.goal import Goal
from game.rules.position import Move, Position
from game.rules.tripeaks import TriPeaks
from game.solve.base import Improvements, Solver, slots_by_rank
from game.solve.outlines import outline_sets
from game.solve.tripeaks_runs import ByWasteRank, Runs
from game.solve.tripeaks_score import ScoreSearch

# Runs go both ways, so sweeping up and then down settles them in few rounds.
UP_AND_DOWN = (*RANKS, *reversed(RANKS))


class TriPeaksSolver(Solver):
    rules: TriPeaks

    def __init__(self, rules: TriPeaks, start: Position) -> None:
        super().__init__(rules, start)
        self._sets = outline_sets(rules.layout)
        self._slots = slots_by_rank(start.tableau)
        self._neighbours = rules.partners
        self._passed_on = dict.fromkeys(RANKS, 0)
        self._winning = list(self._work_backwards())

    def verdict(self, position: Position) -> bool:
        outlines = self._winning[len(position.stock)][position.waste[-1].rank]
        return bool(outlines >> self._sets.number(position.tableau) & 1)

    def shorter_solutions(
        self, most_states: int | None = None, position: Position | None = None
    ) -> Improvements:
        """Every win plays each card once, so the shortest is the one with the fewest draws."""
        position = position or self.start
        if self.verdict(position):
            yield from Runs(self.rules, position.tableau).lines_to(position, [self._sets.cleared])
        return True

    def better_solutions(
        self, most_states: int | None = None, position: Position | None = None
    ) -> Improvements:
        """Neither search needs `most_states`: its sets take a few megabytes at most."""
        position = position or self.start
        if not self.rules.plays_for_score or not self.verdict(position):
            return (yield from self.shorter_solutions(most_states, position))
        wins = chain(
            self.shorter_solutions(most_states, position),
            ScoreSearch(self.rules, position, self._winning).best_line(),
        )
        return (yield from _rising(self.rules, position, Goal("score"), wins, beaten=-1))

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
            for neighbour in self._neighbours[rank]:
                grown = winning[neighbour] | sources
                if grown != winning[neighbour]:
                    winning[neighbour] = grown
                    changed.add(neighbour)


class TriPeaksTargetSolver(Solver):
    """For a goal other than clearing. Each verdict is a search forwards, which is always short."""

    rules: TriPeaks

    def __init__(self, rules: TriPeaks, start: Position, goal: Goal) -> None:
        super().__init__(rules, start, goal)
        self._line_from = cache(self._search_from)

    def verdict(self, position: Position) -> bool:
        return self._line_from(position) is not None

    def solution(self, position: Position) -> list[Move] | None:
        line = self._line_from(position)
        return None if line is None else list(line)

    def _search_from(self, position: Position) -> list[Move] | None:
        """The first line found that reaches the target, up to the move that reaches it."""
        for line in chain([[]], best_lines(self.rules, position, self.goal)):
            if line is not None:
                for made, now in enumerate(accumulate(line, self.rules.play, initial=position)):
                    if self.goal.is_reached(self.rules, self.start, now):
                        return line[:made]
        return None


def best_lines(rules: TriPeaks, start: Position, goal: Goal) -> Improvements:
    """Lines that get ever more of the goal. Those that take the most cards come first."""
    runs = Runs(rules, start.tableau)
    counted = slots_by_rank(start.tableau)[goal.rank] if goal.rank else rules.layout.slots
    lines = runs.lines_to(start, runs.sets.by_cards_taken(start.tableau, counted)[1:])
    if goal.name == "score" and rules.plays_for_score:
        lines = chain(lines, ScoreSearch(rules, start).best_line())
    return _rising(rules, start, goal, lines, beaten=0)


def _rising(
    rules: TriPeaks, start: Position, goal: Goal, lines: Iterator[list[Move] | None], beaten: int
) -> Improvements:
    """The lines that get more than `beaten` and all before them, cut after their last gain."""
    for line in lines:
        if line is not None:
            positions = accumulate(line, rules.after, initial=start)
            counts = [goal.progress(rules, start, position) for position in positions]
            if counts[-1] > beaten:
                beaten = counts[-1]
                yield line[: counts.index(beaten)]
        yield None
    return True
