"""What a tap or a drop means. A key press is a tap, and no game needs code of its own here."""

from typing import NamedTuple

from game.rules import DRAW, NEXT, STOCK, WASTE, Move, Place, Position, Rules
from game.text import refusals


class Select(NamedTuple):
    place: Place | None


class Refuse(NamedTuple):
    reason: str


class Play(NamedTuple):
    move: Move


Meaning = Play | Select | Refuse


class Drops(NamedTuple):
    """Where a dragged card may be meant to land. Only `lit` goes by ranks, so aiming is no help."""

    likely: set[Place]
    unlikely: set[Place]  # covered cards, where a drop is only told why it is refused
    lit: set[Place]  # those that light up under it


def tap(
    rules: Rules, position: Position, selected: Place | None, place: Place, *, sums: bool = True
) -> Meaning:
    if selected is not None and rules.is_legal(position, (selected, place)):
        return Play((selected, place))
    if rules.is_legal(position, (place,)):
        return Play((place,))
    if rules.pairs_cards and rules.is_available(position, place):
        return Select(None if place == selected else place)
    return Refuse(refusals.of_tap(rules, position, selected, place, sums=sums))


def drop_moves(rules: Rules, position: Position, source: Place) -> dict[Place, Move]:
    """Each place where what is taken from `source` may be dropped, with the move that it makes."""
    moves = [move for move in rules.legal_moves(position) if move[0] == source]
    if source is STOCK:
        return dict.fromkeys((NEXT, WASTE), DRAW) if moves else {}
    drawn: dict[Place, Move] = {WASTE: DRAW} if source is NEXT and not position.waste else {}
    return drawn | {move[1] if len(move) == 2 else rules.destination: move for move in moves}


def drops_from(rules: Rules, position: Position, source: Place, *, sums: bool) -> Drops:
    """With `sums` off the player does the adding, so any card that could be a partner is lit."""
    legal = set(drop_moves(rules, position, source))
    if rules.is_legal(position, (source,)):
        return Drops({rules.destination}, set(), legal)
    slots: set[Place] = {at for at in rules.layout.slots if position.tableau[at] and at != source}
    piles: set[Place] = {pile for pile in rules.piles if pile != source}
    partners = {place for place in slots | piles if rules.is_available(position, place)}
    partners.update(rules.reachable_parents(position, source))
    lit = legal if sums or not rules.pairs_cards else legal | partners
    return Drops(partners | piles, slots - partners, lit)


def drop(
    rules: Rules, position: Position, source: Place, target: Place | None, *, sums: bool = True
) -> Meaning:
    move = None if target is None else drop_moves(rules, position, source).get(target)
    if move and rules.is_legal(position, move):
        return Play(move)
    return Refuse(refusals.of_drop(rules, position, source, target, sums=sums))
