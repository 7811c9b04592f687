"""The shape of a tableau. Which card lies on which is derived from where the cards sit."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from game.rules.position import Tableau

CARD_WIDTH = 2  # columns count half cards, since rows are offset by half a card


class Spot(NamedTuple):
    row: int
    column: int

    def lies_on(self, other: "Spot") -> bool:
        return self.row == other.row + 1 and abs(self.column - other.column) < CARD_WIDTH


class Layout:
    def __init__(self, *rows: Iterable[int]) -> None:
        """Each row, from the top, lists the columns of its cards."""
        self.spots = [Spot(row, column) for row, columns in enumerate(rows) for column in columns]
        self.size = len(self.spots)
        self.slots = range(self.size)
        self.width = max(spot.column for spot in self.spots) // CARD_WIDTH + 1
        self.rows = [
            [slot for slot in self.slots if self.spots[slot].row == row] for row in range(len(rows))
        ]
        self.children = [
            [slot for slot in self.slots if self.spots[slot].lies_on(spot)] for spot in self.spots
        ]
        self.parents = [
            [slot for slot in self.slots if spot.lies_on(self.spots[slot])] for spot in self.spots
        ]

    @cached_property
    def beneath(self) -> list[frozenset[int]]:
        """For each slot, all those that cannot be played until it is empty."""
        beneath: list[frozenset[int]] = []
        for parents in self.parents:  # a parent always comes before its children
            beneath.append(frozenset(parents).union(*(beneath[parent] for parent in parents)))
        return beneath

    @cached_property
    def above(self) -> list[frozenset[int]]:
        """For each slot, all those that must be empty before it is exposed."""
        return [
            frozenset(other for other in self.slots if slot in self.beneath[other])
            for slot in self.slots
        ]

    def row_and_number(self, slot: int) -> dict[str, int]:
        """Where a player would say that the slot is, counting from 1."""
        row = self.spots[slot].row
        return {"row": row + 1, "number": self.rows[row].index(slot) + 1}

    def covering(self, tableau: Tableau, slot: int) -> list[int]:
        """The slots whose cards still lie on this one."""
        return [child for child in self.children[slot] if tableau[child]]

    def exposed(self, tableau: Tableau) -> list[int]:
        return [slot for slot in self.slots if tableau[slot] and not self.covering(tableau, slot)]

    def undermined(self, tableau: Tableau) -> list[int]:
        """The empty slots on which a card still lies. No game can lead to one."""
        return [slot for slot in self.slots if not tableau[slot] and self.covering(tableau, slot)]

    def covered_only_by(self, tableau: Tableau, child: int) -> list[int]:
        """The slots that removing this card would expose."""
        return [slot for slot in self.parents[child] if self.covering(tableau, slot) == [child]]
