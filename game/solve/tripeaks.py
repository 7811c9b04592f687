"""TriPeaks, solved with one set of layouts for each rank on the waste and each stock size."""

from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random
from typing import ClassVar

from game.rules.base import Rules
from game.rules.deck import RANKS
from game.rules.position import Move, Position
from game.rules.tripeaks import TRIPEAKS
from game.solve.base import Solver, slots_by_rank
from game.solve.layout_sets import LayoutSet, layout_sets
from game.solve.scratch import ScratchTableau

ByWasteRank = dict[int, LayoutSet]

NEIGHBOURS = {rank: TRIPEAKS.partner_ranks(rank) for rank in RANKS}
# Runs go both ways, so sweeping up and then down settles them in few rounds.
UP_AND_DOWN = (*RANKS, *reversed(RANKS))


class TriPeaksSolver(Solver):
    bands: ClassVar = {"easy": range(20, 31), "medium": range(7, 16), "hard": range(3)}

    def __init__(self, rules: Rules, start: Position) -> None:
        super().__init__(rules, start)
        self._sets = layout_sets(self.rules.layout)
        self._slots = slots_by_rank(start.tableau)
        self._passed_on = dict.fromkeys(RANKS, 0)
        self._winning = list(self._work_backwards())

    def can_win(self, position: Position) -> bool:
        layouts = self._winning[len(position.stock)][position.waste[-1].rank]
        return bool(layouts >> self._sets.number(position.tableau) & 1)

    def _work_backwards(self) -> Iterator[ByWasteRank]:
        """The layouts that can be won with no cards in the stock, then with one, and so on."""
        winning = dict.fromkeys(RANKS, self._sets.cleared)
        _settle(winning, set(RANKS), self._before_playing)
        yield winning
        for card in reversed(self.start.stock):
            # One more stock card loses nothing, and adds whatever drawing it wins.
            fewer, by_drawing = winning, winning[card.rank]
            winning = {rank: layouts | by_drawing for rank, layouts in fewer.items()}
            grown = {rank for rank in RANKS if winning[rank] != fewer[rank]}
            _settle(winning, grown, self._before_playing)
            yield winning

    def _before_playing(self, rank: int, winning: LayoutSet) -> list[tuple[int, LayoutSet]]:
        """A card of this rank can have been played onto either neighbour."""
        sources = self._sets.put_back(winning, self._slots[rank])
        if sources == self._passed_on[rank]:  # sets only grow, so the neighbours still have them
            return []
        self._passed_on[rank] = sources
        return [(neighbour, sources) for neighbour in NEIGHBOURS[rank]]

    def _after_playing(self, rank: int, reached: LayoutSet) -> list[tuple[int, LayoutSet]]:
        """Either neighbour can be played onto this rank."""
        return [(near, self._sets.remove(reached, self._slots[near])) for near in NEIGHBOURS[rank]]

    def _fewest_draws(self) -> int | None:
        layouts = 1 << self._sets.number(self.start.tableau)
        for draws, card in enumerate((self.start.waste[-1], *self.start.stock)):
            reached = dict.fromkeys(RANKS, 0) | {card.rank: layouts}
            _settle(reached, {card.rank}, self._after_playing)
            for more in reached.values():
                layouts |= more
            if layouts & self._sets.cleared:
                return draws
        return None

    def shorter_solutions(self) -> Iterator[list[Move] | None]:
        """Every win plays each card once, so the shortest is the one with the fewest draws."""
        draws = self._fewest_draws()
        yield None
        if draws is not None:
            short_of_stock = self.start._replace(stock=self.start.stock[:draws])
            yield TriPeaksSolver(self.rules, short_of_stock).solution(short_of_stock)

    @classmethod
    def simple_player_wins(cls, position: Position, chance: Random) -> bool:
        tableau = ScratchTableau(TRIPEAKS.layout, position.tableau)
        ranks = tableau.ranks
        for card in (position.waste[-1], *position.stock):
            fitting = NEIGHBOURS[card.rank]
            while plays := [slot for slot in tableau.exposed if ranks[slot] in fitting]:
                slot = plays[int(chance.random() * len(plays))]
                tableau.remove(slot)
                fitting = NEIGHBOURS[ranks[slot]]
            if not tableau.exposed:
                return True
        return False


def _settle(
    sets: ByWasteRank,
    changed: set[int],
    step: Callable[[int, LayoutSet], list[tuple[int, LayoutSet]]],
) -> None:
    """Grow the sets by single plays until none changes."""
    for rank in cycle(UP_AND_DOWN):
        if not changed:
            return
        if rank in changed:
            changed.remove(rank)
            for other, layouts in step(rank, sets[rank]):
                grown = sets[other] | layouts
                if grown != sets[other]:
                    sets[other] = grown
                    changed.add(other)
