"""TriPeaks, solved with one set of outlines for each rank on the waste and each stock size."""

from collections.abc import Generator, Iterator, Sequence
from copy import copy
from functools import reduce
from itertools import accumulate, chain, cycle
from operator import or_

from game.rules import RANKS, Card, Goal, Move, Position
from game.rules.tripeaks import TriPeaks
from game.solve.base import ClearingSolver, Improvements, Solver, has_few_cards, slots_by_rank
from game.solve.outlines import OutlineSet, outline_sets
from game.solve.tallies import Lines, tally_of
from game.solve.tripeaks_runs import ByPoints, ByWasteRank, Runs
from game.solve.tripeaks_score import ScoreSearch

# Runs go both ways, so sweeping up and then down settles them in few rounds.
UP_AND_DOWN = (*RANKS, *reversed(RANKS))


class WinningPositions:
    """Every position after `start` from which one of the outlines `ends` can be reached."""

    def __init__(self, rules: TriPeaks, start: Position, ends: OutlineSet) -> None:
        self._sets = outline_sets(rules.layout)
        self._slots = slots_by_rank(start.tableau)
        self._neighbours = rules.partners
        self._passed_on = dict.fromkeys(RANKS, 0)  # what each rank last gave its neighbours
        self._winning = list(self._work_backwards(start.stock, ends))

    def __contains__(self, position: Position) -> bool:
        outlines = self._winning[len(position.stock)][position.waste[-1].rank]
        return bool(outlines >> self._sets.number(position.tableau) & 1)

    def _work_backwards(self, stock: Sequence[Card], ends: OutlineSet) -> Iterator[ByWasteRank]:
        """The outlines that can be won with no cards in the stock, then with one, and so on."""
        winning = dict.fromkeys(RANKS, ends)
        self._settle(winning, set(RANKS))
        yield winning
        for card in reversed(stock):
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


class TriPeaksSolver(ClearingSolver):
    """Works out at the start every position from which the table can be cleared."""

    rules: TriPeaks

    def __init__(self, rules: TriPeaks, start: Position, goal: Goal) -> None:
        super().__init__(rules, start, goal)
        self._winning = WinningPositions(rules, start, outline_sets(rules.layout).cleared)

    def verdict(self, position: Position) -> bool:
        return position in self._winning

    def _par(self, position: Position, most_states: int | None, by_score: bool) -> Improvements:
        """Ever better wins. Each plays every card once, so the shortest has the fewest draws.

        Neither search needs `most_states`: its sets take less memory than PAGE_STATES would.
        """
        cleared = outline_sets(self.rules.layout).cleared
        wins = Runs(self.rules, position.tableau).lines_to(position, [cleared])
        if by_score:
            wins = chain(wins, ScoreSearch(self.rules, position, must_clear=True).best_line())
        return _improving(self.rules, position, Goal("score"), wins)


class TriPeaksCardsSolver(Solver):
    """The same for a target of so many cards, or so many of a rank."""

    rules: TriPeaks

    def __init__(self, rules: TriPeaks, start: Position, goal: Goal) -> None:
        super().__init__(rules, start, goal)
        counted = slots_by_rank(start.tableau)[goal.rank] if goal.rank else rules.layout.slots
        by_count = outline_sets(rules.layout).by_cards_taken(start.tableau, counted)
        enough = [] if goal.target is None else by_count[goal.target :]
        self._winning = WinningPositions(rules, start, reduce(or_, enough, 0))

    def verdict(self, position: Position) -> bool:
        return position in self._winning

    def solution(self, position: Position) -> list[Move] | None:
        """Found forwards, so that it draws as little as it can."""
        lines = chain([[]], filter(None, best_lines(self.rules, position, self.goal)))
        wins = (_until_reached(self, position, line) for line in lines)
        return next((win for win in wins if win is not None), None)


class TriPeaksScoreSolver(Solver):
    """Searches forwards for a target of points, from each position that is asked about."""

    rules: TriPeaks

    def __init__(self, rules: TriPeaks, start: Position, goal: Goal) -> None:
        super().__init__(rules, start, goal)
        self._known_wins: dict[Position, list[Move] | None] = {}  # None where there is none
        self._limits: ByPoints = {}  # those of the start, which hold for every later position

    def verdict(self, position: Position) -> bool | None:
        if position in self._known_wins or has_few_cards(self.start):
            return self.can_win(position)
        return None

    def search(self, position: Position) -> Iterator[None]:
        """It goes on to the position after each move, which a hint or a review asks about next."""
        yield from self._search(position)
        if self._known_wins[position] and not has_few_cards(self.start):
            for move in self.rules.legal_moves(position):
                yield from self._search(self.rules.after(position, move))

    def can_win(self, position: Position) -> bool:
        return self.solution(position) is not None

    def solution(self, position: Position) -> list[Move] | None:
        for _ in self._search(position):
            pass
        return copy(self._known_wins[position])

    def _search(self, position: Position) -> Iterator[None]:
        if position in self._known_wins:
            return
        line = yield from self._line_from(position)
        self._known_wins[position] = win = _until_reached(self, position, line)
        for made, now in enumerate(accumulate(win or [], self.rules.after, initial=position)):
            self._known_wins.setdefault(now, win and win[made:])

    def _line_from(self, position: Position) -> Generator[None, None, list[Move]]:
        """A line that reaches the target, if any does."""
        rules, start, goal = self.rules, self.start, self.goal
        if goal.target is None or not (wanted := goal.still_to_get(rules, start, position)):
            return []
        if not self._limits:
            self._limits = yield from ScoreSearch(rules, start, must_clear=False).limits()
        search = ScoreSearch(rules, position, must_clear=False)
        for line in search.line_scoring(wanted, self._limits):
            if line is not None:
                return line
            yield
        return []


def _until_reached(solver: Solver, position: Position, line: list[Move]) -> list[Move] | None:
    """The line up to the move that reaches the solver's target, or None if none does."""
    for made, now in enumerate(accumulate(line, solver.rules.play, initial=position)):
        if solver.goal.is_reached(solver.rules, solver.start, now):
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
