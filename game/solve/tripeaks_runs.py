"""Runs of TriPeaks plays: forwards from a whole set of outlines, and traced back from one."""

from collections.abc import Iterator
from functools import reduce
from itertools import takewhile
from operator import or_

from game.rules import DRAW, RANKS, Card, Move, Position, Rules, Tableau
from game.solve.base import slots_by_rank
from game.solve.outlines import OutlineSet, first_of, outline_sets

ByWasteRank = dict[int, OutlineSet]
ByPoints = dict[int, OutlineSet]
# One waste card: its rank, what a run on it earns by length, and the outlines when it came up.
Turn = tuple[int, list[int], ByPoints]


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

    def lines_to(self, start: Position, goals: list[OutlineSet]) -> Iterator[list[Move] | None]:
        """Lines to ever later goals in the list, each with the fewest draws, and pauses between.

        A line to the last goal stops at its first outline in that goal.
        """
        reached = 1 << self.sets.number(start.tableau)
        tried = dict.fromkeys(RANKS, 0)  # more draws never help to reach the same place
        turns: list[Turn] = []
        no_points = [0] * (len(start.tableau) + 1)
        for card in (*start.waste[-1:], *start.stock):
            if not goals:
                return
            turns.append((card.rank, no_points, {0: reached}))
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
                yield from self.trace_back(turns, first_of(reached & goals[met[-1]]), 0)
                goals = goals[met[-1] + 1 :]
            yield None

    def trace_back(
        self, turns: list[Turn], outline: int, points: int
    ) -> Iterator[list[Move] | None]:
        """Pauses, and then a line through these turns that ends in the outline with the points."""
        line: list[Move] = []
        for rank, worth, met in reversed(turns):
            for before, run in self._leading_to(outline, rank):
                yield None
                if met.get(points - worth[len(run)], 0) >> before & 1:
                    break
            outline, points = before, points - worth[len(run)]
            if run or line:  # nothing is drawn after the last play
                line[:0] = [DRAW, *run]
        yield line[1:]  # the first waste card was not drawn

    def _leading_to(self, outline: int, waste_rank: int) -> Iterator[tuple[int, list[Move]]]:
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

    def _for_neighbours(self, by_rank: ByWasteRank) -> ByWasteRank:
        """For each rank, the outlines that either of its neighbours has."""
        joined: ByWasteRank = {}
        for rank, outlines in by_rank.items():
            for near in self._neighbours[rank]:
                joined[near] = joined[near] | outlines if near in joined else outlines
        return joined


def line_to_unknown(
    rules: Rules, position: Position, unknown: frozenset[Card]
) -> list[Move] | None:
    """A line that wins with known cards, or else one whose last move shows an unknown card.

    It draws as little as it can. The unknown cards are stand-ins, so their ranks are never read.
    The top of the waste must be known.
    """
    runs = Runs(rules, tuple(None if card in unknown else card for card in position.tableau))
    known_stock = tuple(takewhile(lambda card: card not in unknown, position.stock))
    goal = runs.sets.cleared
    for slot, card in enumerate(position.tableau):
        if card in unknown and not rules.is_face_up(position, slot):
            goal |= runs.sets.exposed_in[slot]
    for line in runs.lines_to(position._replace(stock=known_stock), [goal]):
        if line is not None:
            return line
    return [DRAW] * (len(known_stock) + 1) if known_stock != position.stock else None
