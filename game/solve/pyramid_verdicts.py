"""Which Pyramid outlines can be won, if resets are unlimited.

Then the order of the reserve does not matter; only its ranks do. A card with no partner left
for it in the reserve must pair inside the pyramid. The *needs* count those inside pairs, for each
kind of pair.
"""

from functools import lru_cache

from game.rules import KING, Tableau
from game.rules.pyramid import TOTAL, Pyramid
from game.solve.base import slots_by_rank
from game.solve.outlines import OutlineSet, outline_sets

PAIRS = [(low, TOTAL - low) for low in range(1, 7)]

# A count for each kind of pair, one hexadecimal digit each, so that all six add up at once.
# 0x000201 is one for aces and queens, and two for threes and tens.
Counts = int
EIGHTS = 0x888888
# What one card adds to a count: the low ranks have the first six digits, and the high the next six.
_ONE = {rank: 1 << 4 * digit for digit, rank in enumerate([*range(1, 7), *range(12, 6, -1)])}
_ONE[KING] = 0


@lru_cache(512)
def highs_and_lows(ranks: bytes) -> tuple[Counts, Counts]:
    return divmod(sum(map(_ONE.__getitem__, ranks)), 0x1000000)


def excess(counts: Counts, others: Counts) -> Counts:
    """`max(0, count - other)` for each digit."""
    raised = counts + EIGHTS - others  # a digit stays at 8 or more unless the other is greater
    return raised & ((raised & EIGHTS) >> 3) * 7


class UnlimitedResets:
    def __init__(self, rules: Pyramid, tableau: Tableau) -> None:
        self.sets = outline_sets(rules.layout)
        self._rules = rules
        self._slots = slots_by_rank(tableau)
        self._winning: dict[Counts, OutlineSet] = {0: self.sets.everything}  # by needs

    def can_win(self, outline: int, pyramid_ranks: bytes, reserve_ranks: bytes) -> bool:
        highs, lows = highs_and_lows(pyramid_ranks)
        spare_highs, spare_lows = highs_and_lows(reserve_ranks)
        needs = excess(lows, spare_highs)
        needs += excess(highs, spare_lows + needs)
        winning = self._winning.get(needs)
        if winning is None:
            if excess(needs, lows) or excess(needs, highs):  # the pairs are not even there
                return False
            winning = self._winning_with(needs)
        return winning >> outline & 1 == 1

    def clearable_in_steps(self) -> list[OutlineSet]:
        """The outlines that 0, 1, 2 ... removals can clear, if the reserve had every partner."""
        steps, slots = [self.sets.cleared], list(self._rules.layout.slots)
        while steps[-1] != self.sets.everything:
            outlines = steps[-1] | self.sets.put_back(steps[-1], slots)
            for low, high in PAIRS:
                outlines |= self._before_a_pair(steps[-1], low, high)
            steps.append(outlines)
        return steps

    def _winning_with(self, needs: Counts) -> OutlineSet:
        """The outlines that can be cleared with at least these inside pairs."""
        if needs not in self._winning:
            outlines = 0
            for low, high in PAIRS:
                if needs // _ONE[low] % 16:
                    after = self._winning_with(needs - _ONE[low])
                    outlines |= self._before_a_pair(after, low, high)
            self._winning[needs] = self.sets.put_back_any(outlines)
        return self._winning[needs]

    def _before_a_pair(self, after: OutlineSet, low: int, high: int) -> OutlineSet:
        """The outlines from which removing an inside pair of these ranks leads into the set."""
        put_back, lows, highs = self.sets.put_back, self._slots[low], self._slots[high]
        if self._rules.pairs_with_parent:  # then a pair is one exposed card and then another
            return put_back(put_back(after, lows), highs) | put_back(put_back(after, highs), lows)
        outlines = 0
        for slot in lows:  # it must still be exposed when its partner is back
            outlines |= put_back(put_back(after, [slot]), highs) & self.sets.exposed_in[slot]
        return outlines
