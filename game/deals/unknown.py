"""Cards that are not known yet, and the checks on a position that someone has entered.

In a list, an unknown card is None. In a position, a card that is not listed stands in for it.
"""

from collections.abc import Container, Sequence

from game.deals.inputs import DealError
from game.rules import ORDERED_DECK, Card, Deck, Place, Position, Rules
from game.text import deals as say
from game.text.cards import card_name
from game.text.places import UNKNOWN_CARD


def unused(cards: Sequence[Card | None]) -> list[Card]:
    used = set(cards)
    return [card for card in ORDERED_DECK if card not in used]


def fill_in(cards: Sequence[Card | None]) -> Deck:
    """The same cards, with unused ones standing in for the unknown ones."""
    stand_ins = iter(unused(cards))
    return tuple(card or next(stand_ins) for card in cards)


def unknown_on_show(rules: Rules, position: Position, unknown: Container[Card]) -> Place | None:
    """The first place where an unknown card lies face up."""
    slots = [slot for slot in rules.layout.slots if rules.is_face_up(position, slot)]
    places: list[Place] = [*slots, *rules.piles]
    return next((place for place in places if position.card_at(place) in unknown), None)


def check_face_up_cards(rules: Rules, position: Position, unknown: Container[Card]) -> None:
    if (place := unknown_on_show(rules, position, unknown)) is not None:
        number = position.in_deal_order.index(position.card_at(place)) + 1
        raise DealError(say.MUST_BE_KNOWN(number=number))


def check_position(rules: Rules, position: Position, unknown: Container[Card] = ()) -> None:
    """Refuses a position that a game cannot start from."""
    layout, tableau = rules.layout, position.tableau
    if not position.cards_left:
        raise DealError(say.EMPTY_TABLE())
    for slot in layout.undermined(tableau):
        card = position.cards_at(layout.children[slot])[0]
        name = UNKNOWN_CARD() if card in unknown else card_name(card)
        raise DealError(say.GONE_BUT_COVERED(card=name, **layout.row_and_number(slot)))
    if rules.start_waste_size and not position.waste:
        raise DealError(say.NO_WASTE(game=rules.title))
