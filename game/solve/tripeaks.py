"""TriPeaks, solved with one set of outlines for each rank on the waste and each stock size."""

from collections.abc import Iterator
from itertools import cycle

from game.rules.deck import RANKS
from game.rules.position import Position
from game.rules.tripeaks import TriPeaks
from game.solve.base import Improvements, Solver, slots_by_rank
from game.solve.outlines import outline_sets
from game.solve.tripeaks_runs import ByWasteRank, Runs
from game.solve.tripeaks_score import best_scoring_line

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

    def shorter_solutions(self, most_states: int | None = None) -> Improvements:
        """Every win plays each card once, so the shortest is the one with the fewest draws."""
        if self.verdict(self.start):
            runs = Runs(self.rules, self.start.tableau)
            yield from runs.line_with_fewest_draws(self.start, self._sets.cleared)
        return True

    def better_solutions(self, most_states: int | None = None) -> Improvements:
        """Neither search needs `most_states`: its sets take a few megabytes at most."""
        if not self.rules.plays_for_score:
            return (yield from self.shorter_solutions())
        by_hints = self.solution(self.start)
        yield by_hints
        if by_hints:
            for line in best_scoring_line(self.rules, self.start, self._winning):
                is_better = (
                    line
                    and self.rules.play_all(self.start, line).score
                    > self.rules.play_all(self.start, by_hints).score
                )
                yield line if is_better else None
        return True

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
