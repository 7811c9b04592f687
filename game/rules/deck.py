"""Cards and their codes ("TH")."""

from collections.abc import Iterable
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_LETTERS = "A23456789TJQK"
SUITS = "CDHS"


class Card(NamedTuple):
    rank: int
    suit: str

    @property
    def code(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


Deck = tuple[Card, ...]

# Deal numbers shuffle from this order, so it can never change.
ORDERED_DECK: Deck = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
DECK_SIZE = len(ORDERED_DECK)
CARDS = {card.code: card for card in ORDERED_DECK}


def deck_text(cards: Iterable[Card | None], separator: str = " ") -> str:
    return separator.join(card.code if card else "??" for card in cards)
