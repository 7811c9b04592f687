"""Runs of TriPeaks plays: forwards from a whole set of outlines, and traced back from one."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from game.rules.base import Rules
from game.rules.deck import RANKS
from game.rules.position import DRAW, Move, Position, Tableau
from game.solve.base import slots_by_rank
from game.solve.outlines import OutlineSet, first_of, outline_sets

ByWasteRank = dict[int, OutlineSet]


class Runs:
    def __init__(self, rules: Rules, playable: Tableau) -> None:
        """Runs use only the cards of `playable`."""
        self.sets = outline_sets(rules.layout)
        self._slots = slots_by_rank(playable)
        self._neighbours = rules.partners

    def one_card_longer(self, runs: ByWasteRank) -> ByWasteRank:
        """Where one more play leads. A rank that no play reaches is left out."""
        return {
            rank: reached
            for rank, outlines in self._for_neighbours(runs).items()
            if (reached := self.sets.remove(outlines, self._slots[rank]))
        }

    def before_runs(self, ends: OutlineSet) -> Iterator[OutlineSet]:
        """The outlines from which a run of 1, 2, 3 ... cards leads to `ends`, on any waste card."""
        after_rank = dict.fromkeys(RANKS, ends)
        while after_rank:
            before_rank = {
                rank: sources
                for rank, outlines in after_rank.items()
                if (sources := self.sets.put_back(outlines, self._slots[rank]))
            }
            yield reduce(or_, before_rank.values(), 0)
            after_rank = self._for_neighbours(before_rank)

    def leading_to(self, outline: int, waste_rank: int) -> Iterator[tuple[int, list[Move]]]:
        """Each run on this waste rank that ends in the outline, shortest first, and its start."""
        yield outline, []
        # The ends of runs, by the outline before them and the ranks that may be played before.
        tails: dict[tuple[int, tuple[int, ...]], list[Move]] = {(outline, tuple(RANKS)): []}
        while tails:
            shorter, tails = tails, {}
            for (after, ranks), tail in shorter.items():
                for rank in ranks:
                    for slot in self._slots[rank]:
                        before = after - self.sets.weight[slot]
                        if before >= 0 and self.sets.exposed_in[slot] >> before & 1:
                            tails[before, self._neighbours[rank]] = [(slot,), *tail]
            for (before, ranks), run in tails.items():
                if waste_rank in ranks:
                    yield before, run

    def lines_to(self, start: Position, goals: list[OutlineSet]) -> Iterator[list[Move] | None]:
        """Lines to ever later goals in the list, each with the fewest draws, and pauses between.

        A line to the last goal stops at its first outline in that goal.
        """
        reached = 1 << self.sets.number(start.tableau)
        tried = dict.fromkeys(RANKS, 0)  # more draws never help to reach the same place
        turns: list[tuple[int, OutlineSet]] = []  # each waste card's rank, and what it met
        for card in (*start.waste[-1:], *start.stock):
            if not goals:
                return
            turns.append((card.rank, reached))
            runs = {card.rank: reached}
            while runs and not reached & goals[-1]:
                runs = self.one_card_longer(runs)
                for rank, outlines in list(runs.items()):
                    known = tried[rank] | outlines
                    if known == tried[rank]:
                        del runs[rank]
                    else:
                        tried[rank] = known
                        reached |= outlines
            if met := [index for index, goal in enumerate(goals) if reached & goal]:
                yield self._trace_back(first_of(reached & goals[met[-1]]), turns)
                goals = goals[met[-1] + 1 :]
            yield None

    def _for_neighbours(self, by_rank: ByWasteRank) -> ByWasteRank:
        """For each rank, the outlines that either of its neighbours has."""
        joined: ByWasteRank = {}
        for rank, outlines in by_rank.items():
            for near in self._neighbours[rank]:
                joined[near] = joined[near] | outlines if near in joined else outlines
        return joined

    def _trace_back(self, outline: int, turns: list[tuple[int, OutlineSet]]) -> list[Move]:
        line: list[Move] = []
        for rank, met in reversed(turns):
            runs = self.leading_to(outline, rank)
            outline, run = next((before, run) for before, run in runs if met >> before & 1)
            line[:0] = [DRAW, *run]
        return line[1:]  # the first waste card was not drawn
