"""One moment of either game: where every card is, and the score so far."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.rules.deck import Card


class Pile(StrEnum):
    STOCK = "stock"
    NEXT = "next"  # the stock's top card, where the rules turn it face up
    WASTE = "waste"
    FOUNDATION = "foundation"


STOCK, NEXT, WASTE, FOUNDATION = Pile.STOCK, Pile.NEXT, Pile.WASTE, Pile.FOUNDATION

Place = int | Pile
Move = tuple[Place, ...]
Tableau = tuple[Card | None, ...]

DRAW: Move = (STOCK,)


def place_named(name: str) -> Place:
    """The reverse of `str(place)`."""
    return int(name) if name.isdigit() else Pile(name)


class Position(NamedTuple):
    tableau: Tableau  # None in an emptied slot
    stock: tuple[Card, ...]  # the next card to turn comes first
    waste: tuple[Card, ...]  # the top card comes last
    resets: int = 0  # counted only where they are limited
    run: int = 0  # cards played since the last draw, in TriPeaks
    score: int = 0

    @property
    def cards_left(self) -> int:
        return len(self.tableau) - self.tableau.count(None)

    @property
    def in_deal_order(self) -> tuple[Card | None, ...]:
        """The slots, the waste and the stock, as a deck is dealt and as deal text lists them."""
        return (*self.tableau, *self.waste, *self.stock)

    def card_at(self, place: Place) -> Card | None:
        """The card in a slot, or on top of a pile that can show one."""
        if isinstance(place, int):
            return self.tableau[place]
        if place is NEXT:
            return self.stock[0] if self.stock else None
        return self.waste[-1] if place is WASTE and self.waste else None

    def cards_at(self, places: Iterable[Place]) -> list[Card]:
        return [card for place in places if (card := self.card_at(place))]

    def without(self, place: Place) -> "Position":
        if isinstance(place, int):
            tableau = (*self.tableau[:place], None, *self.tableau[place + 1 :])
            return Position(tableau, *self[1:])
        if place is NEXT:
            return Position(self.tableau, self.stock[1:], *self[2:])
        return Position(self.tableau, self.stock, self.waste[:-1], *self[3:])

    def after_draw(self) -> "Position":
        waste = (*self.waste, self.stock[0])
        return Position(self.tableau, self.stock[1:], waste, self.resets, 0, self.score)
