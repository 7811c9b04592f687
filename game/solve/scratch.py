"""A tableau changed in place, for the simple player, who plays many games for each new deal."""

from functools import lru_cache

from game.rules.layout import Layout
from game.rules.position import Tableau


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
