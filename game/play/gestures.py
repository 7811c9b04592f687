"""What a tap or a drop means. A key press is a tap, and no game needs code of its own here."""

from typing import NamedTuple

from game.play.wording import refusals
from game.rules.base import Rules
from game.rules.position import WASTE, Move, Place, Position


class Select(NamedTuple):
    place: Place | None


class Refuse(NamedTuple):
    reason: str


class Play(NamedTuple):
    move: Move


Meaning = Play | Select | Refuse


def is_available(rules: Rules, position: Position, place: Place) -> bool:
    """Whether the player can pick this card up."""
    if position.card_at(place) is None or not position.cards_left:
        return False
    if isinstance(place, int):
        return not rules.layout.covering(position.tableau, place)
    return place is WASTE and bool(rules.playable_piles)


def tap(rules: Rules, position: Position, selected: Place | None, place: Place) -> Meaning:
    if selected is not None and rules.is_legal(position, (selected, place)):
        return Play((selected, place))
    if rules.is_legal(position, (place,)):
        return Play((place,))
    if bool(rules.playable_piles) and is_available(rules, position, place):
        return Select(None if place == selected else place)
    return Refuse(refusals.of_tap(rules, position, selected, place))


def drop_moves(rules: Rules, position: Position, source: Place) -> dict[Place, Move]:
    """Each place where this card may be dropped, with the move that it makes."""
    return {
        move[1] if len(move) == 2 else rules.destination: move
        for move in rules.legal_moves(position)
        if move[0] == source and position.card_at(source)
    }


def drop(rules: Rules, position: Position, source: Place, target: Place | None) -> Meaning:
    if target is not None and (move := drop_moves(rules, position, source).get(target)):
        return Play(move)
    return Refuse(refusals.of_drop(rules, position, source, target))
