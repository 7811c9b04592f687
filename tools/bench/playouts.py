"""Quick games that remove cards at random, and use the stock only when they must. Classic only.

The sampling player runs many for each move, so they change one tableau in place, and do not go
through `game.rules`. tests/coach/test_playouts.py holds them to the solver.
"""

from functools import lru_cache
from random import Random

from game.rules.base import Rules
from game.rules.layout import Layout
from game.rules.position import Position, Tableau
from game.rules.pyramid import TOTAL
from game.rules.tripeaks import TRIPEAKS

NEIGHBOURS = TRIPEAKS.partners


class ScratchTableau:
    def __init__(self, layout: Layout, tableau: Tableau) -> None:
        self.parents = layout.parents
        self.ranks, covers, exposed = _survey(layout, tableau)
        self.covers = covers.copy()  # how many cards lie on each slot
        self.exposed = exposed.copy()

    def remove(self, slot: int) -> None:
        self.exposed.remove(slot)
        for parent in self.parents[slot]:
            self.covers[parent] -= 1
            if not self.covers[parent]:
                self.exposed.append(parent)


@lru_cache(maxsize=1)  # the same tableau is played many times running
def _survey(layout: Layout, tableau: Tableau) -> tuple[list[int], list[int], list[int]]:
    ranks = [card.rank if card else 0 for card in tableau]
    covers = [len(layout.covering(tableau, slot)) for slot in layout.slots]
    return ranks, covers, layout.exposed(tableau)


def _wins_tripeaks(tableau: ScratchTableau, position: Position, rng: Random) -> bool:
    ranks = tableau.ranks
    for card in (position.waste[-1], *position.stock):
        fitting = NEIGHBOURS[card.rank]
        while plays := [slot for slot in tableau.exposed if ranks[slot] in fitting]:
            slot = plays[int(rng.random() * len(plays))]
            tableau.remove(slot)
            fitting = NEIGHBOURS[ranks[slot]]
        if not tableau.exposed:
            return True
    return False


def _wins_pyramid(tableau: ScratchTableau, position: Position, rng: Random) -> bool:
    """Going round the stock brings up any card in it, so their order is left out."""
    ranks = tableau.ranks
    wanted = [TOTAL - card.rank for card in position.waste + position.stock]
    while tableau.exposed:
        if removals := _inside_removals(tableau):
            for slot in removals[int(rng.random() * len(removals))]:
                tableau.remove(slot)
        elif slots := [slot for slot in tableau.exposed if ranks[slot] in wanted]:
            slot = slots[int(rng.random() * len(slots))]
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


PLAYERS = {"tripeaks": _wins_tripeaks, "pyramid": _wins_pyramid}


def playout_wins(rules: Rules, position: Position, rng: Random) -> bool:
    return PLAYERS[rules.name](ScratchTableau(rules.layout, position.tableau), position, rng)
