"""TriPeaks: play cards one rank above or below the waste, with one pass through the stock."""

from collections.abc import Iterator

from game.rules.base import Rules
from game.rules.deck import ACE, KING, Deck
from game.rules.layout import Layout
from game.rules.position import DRAW, Move, Position


class TriPeaks(Rules):
    name = "tripeaks"
    title = "TriPeaks"
    layout = Layout((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
    pairs = False
    hides_covered_cards = True
    points_per_card = 10

    def start(self, deck: Deck) -> Position:
        size = self.layout.size
        return Position(deck[:size], deck[size:], ()).after_draw()

    def partner_ranks(self, rank: int) -> tuple[int, ...]:
        return (KING if rank == ACE else rank - 1, ACE if rank == KING else rank + 1)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        """Every exposed card that fits the waste, then the draw."""
        fitting = self.partner_ranks(position.waste[-1].rank)
        for slot, card in enumerate(position.tableau):
            if card and card.rank in fitting and not self.layout.covering(position.tableau, slot):
                yield (slot,)
        if position.stock:
            yield DRAW

    def after(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return position.after_draw()
        return position.without(move[0])._replace(waste=(*position.waste, *position.cards_at(move)))


TRIPEAKS = TriPeaks()
