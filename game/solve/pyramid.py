"""Pyramid's solver: verdicts by look-up, par by search, and its simple player."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from game.rules.deck import KING
from game.rules.position import Move, Position
from game.rules.pyramid import PYRAMID, TOTAL
from game.solve.base import Solver
from game.solve.pyramid_par import ParSearch
from game.solve.pyramid_verdicts import PyramidVerdicts, needs_of
from game.solve.scratch import ScratchTableau


class PyramidSolver(Solver):
    rules = PYRAMID
    bands: ClassVar = {"easy": range(30, 31), "medium": range(2, 16), "hard": range(1)}

    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._verdicts = PyramidVerdicts(start.tableau)

    def can_win(self, position: Position) -> bool:
        needs = needs_of(
            bytes([card.rank for card in position.tableau if card]),
            bytes([card.rank for card in position.waste + position.stock]),
        )
        layouts = self._verdicts.winning(needs)
        return bool(layouts >> self._verdicts.sets.number(position.tableau) & 1)

    def shorter_solutions(self) -> Iterator[list[Move] | None]:
        if by_hints := self.solution(self.start):
            yield by_hints
            yield from ParSearch(self.start, self._verdicts, len(by_hints)).improvements()

    @classmethod
    def simple_player_wins(cls, position: Position, chance: Random) -> bool:
        tableau = ScratchTableau(cls.rules.layout, position.tableau)
        # Reserve kings are discarded on sight, which is the same as leaving them out.
        waste = [card.rank for card in position.waste if card.rank != KING]
        stock = [card.rank for card in position.stock if card.rank != KING]
        while tableau.exposed:
            removals = _inside_removals(tableau)
            wanted = {TOTAL - tableau.ranks[slot] for slot in tableau.exposed}
            if not removals and wanted.isdisjoint(waste + stock):
                return False
            while not removals and not (waste and waste[-1] in wanted):
                if not stock:
                    stock, waste = waste, []
                waste.append(stock.pop(0))
            partner = TOTAL - waste[-1] if waste else None
            removals += [[slot] for slot in tableau.exposed if tableau.ranks[slot] == partner]
            slots = removals[int(chance.random() * len(removals))]
            if len(slots) == 1 and tableau.ranks[slots[0]] != KING:
                waste.pop()
            for slot in slots:
                tableau.remove(slot)
        return True


def _inside_removals(tableau: ScratchTableau) -> list[list[int]]:
    ranks = tableau.ranks
    removals = []
    for slot in tableau.exposed:
        partner = TOTAL - ranks[slot]
        if not partner:
            removals.append([slot])
        for other in tableau.exposed:
            if ranks[other] == partner and other > slot:
                removals.append([slot, other])
        for parent in tableau.parents[slot]:
            if ranks[parent] == partner and tableau.covers[parent] == 1:
                removals.append([slot, parent])
    return removals
