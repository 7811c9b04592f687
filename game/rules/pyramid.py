"""Pyramid: remove pairs that total 13, with any number of passes through the stock."""

from collections.abc import Iterator
from itertools import permutations

from game.rules.base import Rules
from game.rules.deck import KING, Card, Deck
from game.rules.layout import Layout
from game.rules.position import DRAW, WASTE, Move, Position

TOTAL = 13


def make_thirteen(first: Card | None, second: Card | None) -> bool:
    return first is not None and second is not None and first.rank + second.rank == TOTAL


class Pyramid(Rules):
    name = "pyramid"
    title = "Pyramid"
    layout = Layout(*(range(6 - row, 7 + row, 2) for row in range(7)))
    pairs = True
    hides_covered_cards = False

    def start(self, deck: Deck) -> Position:
        return Position(deck[: self.layout.size], deck[self.layout.size :], ())

    def partner_ranks(self, rank: int) -> tuple[int, ...]:
        return () if rank == KING else (TOTAL - rank,)

    def is_legal(self, position: Position, move: Move) -> bool:
        if move == DRAW:  # most of a long game is draws, and they need no search
            return position.cards_left > 0 and bool(position.stock or position.waste)
        return super().is_legal(position, move)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        """A pair of available cards comes in both orders; a child only before its parent."""
        exposed = self.layout.exposed(position.tableau)
        yield from self._tableau_moves(position, exposed)
        top = position.card_at(WASTE)
        for slot in exposed:
            if make_thirteen(top, position.tableau[slot]):
                yield (WASTE, slot)
                yield (slot, WASTE)
        if top and top.rank == KING:
            yield (WASTE,)
        if position.stock or position.waste:
            yield DRAW

    def _tableau_moves(self, position: Position, exposed: list[int]) -> Iterator[Move]:
        tableau = position.tableau
        for slot in exposed:
            if (card := tableau[slot]) and card.rank == KING:
                yield (slot,)
        for first, second in permutations(exposed, 2):
            if make_thirteen(tableau[first], tableau[second]):
                yield (first, second)
        for child in exposed:
            for parent in self.layout.covered_only_by(tableau, child):
                if make_thirteen(tableau[child], tableau[parent]):
                    yield (child, parent)

    def after(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            for place in move:
                position = position.without(place)
            return position
        if position.stock:
            return position.after_draw()
        return Position(position.tableau, stock=position.waste, waste=())

    def is_stuck(self, position: Position) -> bool:
        """Resets are unlimited, so any reserve card can be brought to the top of the waste."""
        exposed = self.layout.exposed(position.tableau)
        reserve = {card.rank for card in position.stock + position.waste}
        if any(TOTAL - card.rank in reserve for card in position.cards_at(tuple(exposed))):
            return False
        return not any(self._tableau_moves(position, exposed))


PYRAMID = Pyramid()
