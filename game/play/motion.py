"""Which cards travel or turn between two positions. Any move, undo or rewind is just that."""

from typing import NamedTuple

from game.rules.base import Rules
from game.rules.deck import Card
from game.rules.position import FOUNDATION, STOCK, WASTE, Place, Position


class Flight(NamedTuple):
    card: Card
    source: Place
    target: Place


def flights(rules: Rules, before: Position, after: Position) -> list[Flight]:
    """Only cards that the player sees at one end or the other, so nothing is given away."""
    sources, targets = _places(before), _places(after)
    return [
        Flight(card, source, target)
        for card in dict.fromkeys(_visible(rules, before) + _visible(rules, after))
        if (source := sources.get(card, FOUNDATION)) != (target := targets.get(card, FOUNDATION))
    ]


def turned_slots(rules: Rules, before: Position, after: Position) -> list[int]:
    return [
        slot
        for slot in rules.layout.slots
        if before.tableau[slot]
        and after.tableau[slot]
        and rules.is_face_up(before, slot) != rules.is_face_up(after, slot)
    ]


def _places(position: Position) -> dict[Card, Place]:
    places: dict[Card, Place] = {card: slot for slot, card in enumerate(position.tableau) if card}
    return places | dict.fromkeys(position.stock, STOCK) | dict.fromkeys(position.waste, WASTE)


def _visible(rules: Rules, position: Position) -> list[Card]:
    slots = [slot for slot in rules.layout.slots if rules.is_face_up(position, slot)]
    return position.cards_at((*slots, WASTE))
