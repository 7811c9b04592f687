"""Which Pyramid outlines can be won, if resets are unlimited.

Then the order of the reserve does not matter; only its ranks do. A card with no partner left
for it in the reserve must pair inside the pyramid. The *needs* count those inside pairs, for each
kind of pair.
"""

from game.rules.deck import RANKS
from game.rules.position import Tableau
from game.rules.pyramid import PYRAMID, Pyramid
from game.solve.base import slots_by_rank
from game.solve.outlines import OutlineSet, outline_sets

# No house rule changes which ranks make a pair.
PAIRS = [(low, high) for low in RANKS for high in PYRAMID.partner_ranks(low) if low < high]
Needs = tuple[int, ...]


def needs_of(pyramid_ranks: bytes, reserve_ranks: bytes) -> Needs:
    held, spare = pyramid_ranks.count, reserve_ranks.count
    return tuple([max(0, held(low) - spare(high), held(high) - spare(low)) for low, high in PAIRS])


class PyramidVerdicts:
    def __init__(self, rules: Pyramid, tableau: Tableau) -> None:
        self.sets = outline_sets(rules.layout)
        self._rules = rules
        self._slots = slots_by_rank(tableau)
        self._winning: dict[Needs, OutlineSet] = {(0,) * len(PAIRS): self.sets.everything}

    def can_win(self, outline: int, pyramid_ranks: bytes, reserve_ranks: bytes) -> bool:
        needs = needs_of(pyramid_ranks, reserve_ranks)
        if needs not in self._winning:  # spare the work if the pairs are not even there
            held = pyramid_ranks.count
            if any(need > min(map(held, pair)) for need, pair in zip(needs, PAIRS, strict=True)):
                return False
        return bool(self._winning_with(needs) >> outline & 1)

    def clearable_in_steps(self) -> list[OutlineSet]:
        """The outlines that 0, 1, 2 ... removals can clear, if the reserve had every partner."""
        steps, slots = [self.sets.cleared], list(self._rules.layout.slots)
        while steps[-1] != self.sets.everything:
            outlines = steps[-1] | self.sets.put_back(steps[-1], slots)
            for low, high in PAIRS:
                outlines |= self._before_a_pair(steps[-1], low, high)
            steps.append(outlines)
        return steps

    def _winning_with(self, needs: Needs) -> OutlineSet:
        """The outlines that can be cleared with at least these inside pairs."""
        if needs not in self._winning:
            self._winning[needs] = self._before_single_cards(self._before_a_needed_pair(needs))
        return self._winning[needs]

    def _before_a_pair(self, after: OutlineSet, low: int, high: int) -> OutlineSet:
        put_back, lows, highs = self.sets.put_back, self._slots[low], self._slots[high]
        if self._rules.pairs_with_parent:  # then a pair is one exposed card and then another
            return put_back(put_back(after, lows), highs) | put_back(put_back(after, highs), lows)
        outlines = 0
        for slot in lows:  # it must still be exposed when its partner is back
            outlines |= put_back(put_back(after, [slot]), highs) & self.sets.exposed_in[slot]
        return outlines

    def _before_a_needed_pair(self, needs: Needs) -> OutlineSet:
        outlines = 0
        for index, (low, high) in enumerate(PAIRS):
            if needs[index]:
                after = self._winning_with((*needs[:index], needs[index] - 1, *needs[index + 1 :]))
                outlines |= self._before_a_pair(after, low, high)
        return outlines

    def _before_single_cards(self, outlines: OutlineSet) -> OutlineSet:
        """Cards go back from the top down, so one sweep in slot order finds every way."""
        if outlines:
            for weight, exposed_in in zip(self.sets.weight, self.sets.exposed_in, strict=True):
                outlines |= (outlines >> weight) & exposed_in
        return outlines
