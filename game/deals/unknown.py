"""Deals in which some cards are not known yet. An unknown card is None."""

from collections.abc import Sequence

from game.deals.errors import DealError
from game.rules.base import Rules
from game.rules.deck import ORDERED_DECK, Card, Deck
from game.rules.position import Position
from game.text.deals import MUST_BE_KNOWN


def unused(cards: Sequence[Card | None]) -> list[Card]:
    used = set(cards)
    return [card for card in ORDERED_DECK if card not in used]


def fill_in(cards: Sequence[Card | None]) -> Deck:
    """A whole deck, in which the unused cards stand in for the unknown ones."""
    stand_ins = iter(unused(cards))
    return tuple(card or next(stand_ins) for card in cards)


def face_up_cards(rules: Rules, position: Position) -> list[Card]:
    slots = [slot for slot in rules.layout.slots if rules.is_face_up(position, slot)]
    return position.cards_at((*slots, *rules.piles))


def check_face_up_cards(rules: Rules, cards: Sequence[Card | None]) -> None:
    """Refuses a deal that leaves unknown a card which shows at the start."""
    deck = fill_in(cards)
    for card in face_up_cards(rules, rules.start(deck)):
        if card not in cards:
            raise DealError(MUST_BE_KNOWN(number=deck.index(card) + 1))
