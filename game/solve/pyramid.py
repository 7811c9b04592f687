"""Pyramid's solver: verdicts by look-up, par by search, and its simple player."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from game.rules.base import Rules
from game.rules.position import Move, Position
from game.rules.pyramid import PYRAMID, TOTAL
from game.solve.base import Solver
from game.solve.pyramid_par import ParSearch
from game.solve.pyramid_verdicts import PyramidVerdicts, needs_of
from game.solve.scratch import ScratchTableau


class PyramidSolver(Solver):
    bands: ClassVar = {"easy": range(30, 31), "medium": range(4, 11), "hard": range(3)}

    def __init__(self, rules: Rules, start: Position) -> None:
        super().__init__(rules, start)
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
        """Going round the stock brings up any card in it, so their order is left out."""
        tableau = ScratchTableau(PYRAMID.layout, position.tableau)
        ranks = tableau.ranks
        wanted = [TOTAL - card.rank for card in position.waste + position.stock]
        while tableau.exposed:
            if removals := _inside_removals(tableau):
                for slot in removals[int(chance.random() * len(removals))]:
                    tableau.remove(slot)
            elif slots := [slot for slot in tableau.exposed if ranks[slot] in wanted]:
                slot = slots[int(chance.random() * len(slots))]
                tableau.remove(slot)
                wanted.remove(ranks[slot])
            else:
                return False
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
