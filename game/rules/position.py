"""Where every card is at one moment of either game."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.deck import Card


class Pile(StrEnum):
    STOCK = "stock"
    WASTE = "waste"
    FOUNDATION = "foundation"


STOCK, WASTE, FOUNDATION = Pile.STOCK, Pile.WASTE, Pile.FOUNDATION

Place = int | Pile
Move = tuple[Place, ...]
Tableau = tuple[Card | None, ...]

DRAW: Move = (STOCK,)


class Position(NamedTuple):
    tableau: Tableau  # None in an emptied slot
    stock: tuple[Card, ...]  # the next card to turn comes first
    waste: tuple[Card, ...]  # the top card comes last

    @property
    def cards_left(self) -> int:
        return len(self.tableau) - self.tableau.count(None)

    def card_at(self, place: Place) -> Card | None:
        """The card in a slot or on top of the waste. No other pile offers one."""
        if isinstance(place, int):
            return self.tableau[place]
        return self.waste[-1] if place is WASTE and self.waste else None

    def cards_at(self, places: tuple[Place, ...]) -> list[Card]:
        return [card for place in places if (card := self.card_at(place))]

    def without(self, place: Place) -> "Position":
        if isinstance(place, int):
            tableau = (*self.tableau[:place], None, *self.tableau[place + 1 :])
            return Position(tableau, self.stock, self.waste)
        return Position(self.tableau, self.stock, self.waste[:-1])

    def after_draw(self) -> "Position":
        return Position(self.tableau, self.stock[1:], (*self.waste, self.stock[0]))
