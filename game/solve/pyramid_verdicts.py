"""Which Pyramid layouts can be won.

Resets are unlimited, so the order of the reserve does not matter; only its ranks do. A low
card (ace to 6) with no partner left for it in the reserve must pair inside the pyramid. The
*needs* count those inside pairs, for each low rank.
"""

from game.rules.position import Tableau
from game.rules.pyramid import PYRAMID, TOTAL
from game.solve.base import slots_by_rank
from game.solve.layout_sets import LayoutSet, layout_sets

LOW_RANKS = range(1, 7)
Needs = tuple[int, ...]


def needs_of(pyramid_ranks: bytes, reserve_ranks: bytes) -> Needs:
    return tuple(
        [max(0, pyramid_ranks.count(low) - reserve_ranks.count(TOTAL - low)) for low in LOW_RANKS]
    )


class PyramidVerdicts:
    def __init__(self, tableau: Tableau) -> None:
        self.sets = layout_sets(PYRAMID.layout)
        self._slots = slots_by_rank(tableau)
        self._winning: dict[Needs, LayoutSet] = {(0,) * len(LOW_RANKS): self.sets.everything}

    def winning(self, needs: Needs) -> LayoutSet:
        """The layouts that can be cleared with at least these inside pairs."""
        if needs not in self._winning:
            self._winning[needs] = self._before_single_cards(self._before_a_needed_pair(needs))
        return self._winning[needs]

    def clearable_in_steps(self) -> list[LayoutSet]:
        """The layouts that 0, 1, 2 ... removals can clear, if the reserve had every partner."""
        steps = [self.sets.cleared]
        for _ in PYRAMID.layout.slots:
            layouts = steps[-1] | self.sets.put_back(steps[-1], list(PYRAMID.layout.slots))
            for low in LOW_RANKS:
                layouts |= self._before_a_pair(steps[-1], low)
            steps.append(layouts)
        return steps

    def _before_a_pair(self, after: LayoutSet, low: int) -> LayoutSet:
        """Thanks to the child-and-parent rule, a pair is one exposed card and then another."""
        put_back, lows, highs = self.sets.put_back, self._slots[low], self._slots[TOTAL - low]
        return put_back(put_back(after, lows), highs) | put_back(put_back(after, highs), lows)

    def _before_a_needed_pair(self, needs: Needs) -> LayoutSet:
        layouts = 0
        for index, low in enumerate(LOW_RANKS):
            if needs[index]:
                after = self.winning((*needs[:index], needs[index] - 1, *needs[index + 1 :]))
                layouts |= self._before_a_pair(after, low)
        return layouts

    def _before_single_cards(self, layouts: LayoutSet) -> LayoutSet:
        """Cards go back from the top down, so one sweep in slot order finds every way."""
        if layouts:
            for weight, exposed_in in zip(self.sets.weight, self.sets.exposed_in, strict=True):
                layouts |= (layouts >> weight) & exposed_in
        return layouts
