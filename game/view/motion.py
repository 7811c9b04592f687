"""What the table should show of a change: which cards travel or turn, and what was cleared."""

from typing import NamedTuple

from game.rules.base import Rules
from game.rules.deck import Card
from game.rules.position import FOUNDATION, NEXT, STOCK, WASTE, Move, Place, Position


class Flight(NamedTuple):
    card: Card
    source: Place
    target: Place


def flights(rules: Rules, before: Position, after: Position) -> list[Flight]:
    """Only cards that the player sees at one end or the other, so nothing is given away."""
    slots = [slot for slot in rules.layout.slots if before.tableau[slot] != after.tableau[slot]]
    piles = [pile for pile in (NEXT, WASTE) if pile in rules.piles]
    seen = [
        card
        for now in (before, after)
        for card in now.cards_at((*(s for s in slots if rules.is_face_up(now, s)), *piles))
    ]
    return [
        Flight(card, source, target)
        for card in dict.fromkeys(seen)
        if (source := _place(rules, before, card)) != (target := _place(rules, after, card))
    ]


def _place(rules: Rules, position: Position, card: Card) -> Place:
    if card in position.tableau:
        return position.tableau.index(card)
    if card in position.stock:
        return NEXT if NEXT in rules.piles and card == position.stock[0] else STOCK
    return WASTE if card in position.waste else FOUNDATION


def turned_slots(rules: Rules, before: Position, after: Position) -> list[int]:
    changed = [slot for slot in rules.layout.slots if before.tableau[slot] != after.tableau[slot]]
    return [
        slot
        for slot in {parent for child in changed for parent in rules.layout.parents[child]}
        if slot not in changed and rules.is_face_up(before, slot) != rules.is_face_up(after, slot)
    ]


def cleared(rules: Rules, move: Move, after: Position) -> dict[str, list[int]]:
    """The slots of the "peak" or the "row" that this move finished, short of the win."""
    layout = rules.layout
    for slot in move if after.cards_left else ():
        if isinstance(slot, int):
            row = layout.rows[layout.spots[slot].row]
            if not layout.parents[slot]:
                return {"peak": [slot]}
            if not after.cards_at(tuple(row)):
                return {"row": row}
    return {}
