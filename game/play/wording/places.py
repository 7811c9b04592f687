"""Accessible names, and the table read out. Nothing here names a hidden card."""

from game.play.wording.moves import waste
from game.play.wording.phrases import Message, counted, listed, sentences, whereabouts
from game.rules.base import Rules
from game.rules.deck import Card
from game.rules.position import Position

STOCK, WASTE = "Draw", "Waste"
FOUNDATION = "Foundation, for kings"


def slot(rules: Rules, place: int, card: Card, covered_by: list[Card]) -> str:
    name = f"{card.name}, {whereabouts(rules, place)}"
    return f"{name}, covered by {listed(covered_by)}" if covered_by else name


def playable(name: str) -> str:
    return f"{name}, playable"


def stock(left: int, to_recycle: int) -> str:
    if left:
        return f"Draw, {left} left"
    return f"Reset, recycle {counted(to_recycle, 'card')}" if to_recycle else "Stock empty"


def waste_pile(card: Card | None) -> str:
    return f"{card.name}, waste" if card else "Waste empty"


def row(number: int, held: int, face_down: int) -> str:
    if not held:
        return f"Row {number}, empty"
    return f"Row {number}, {counted(face_down, 'card')} face down" if face_down else f"Row {number}"


def description(rules: Rules, position: Position) -> Message:
    layout = rules.layout
    exposed = layout.exposed(position.tableau)
    summary = f"{rules.title}: {position.cards_left} left, {len(position.stock)} in the stock."
    parts = [f"Exposed: {_names(position, exposed)}."] if exposed else []
    covered = [s for s in layout.slots if position.tableau[s] and s not in exposed]
    if rules.hides_covered_cards:
        parts.append(f"{counted(len(covered), 'card')} face down.")
    else:
        for number, slots in reversed(list(enumerate(layout.rows, start=1))):
            if in_row := [s for s in slots if s in covered]:
                parts.append(f"Covered in row {number}: {_names(position, in_row)}.")
    return Message(sentences(summary, waste(position)), sentences(*parts))


def _names(position: Position, slots: list[int]) -> str:
    return ", ".join(card.name for card in position.cards_at(tuple(slots)))
