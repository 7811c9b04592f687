"""What the coach sees, and what it says."""

from typing import NamedTuple

from game.rules import Card, Move, Place, Position, Rules


class Reason(NamedTuple):
    text: str = ""  # one short sentence
    named: tuple[Place, ...] = ()  # the other cards that it speaks of, which get a light mark


class Advice(NamedTuple):
    move: Move
    reason: str = ""
    named: tuple[Place, ...] = ()


class Blame(NamedTuple):
    """How a move compares with a better one."""

    is_slip: bool  # the player could have known, so it was not bad luck
    better: Advice
    harm: Reason | None = None  # what the worse move did, where counting shows it


FACE_DOWN = 0


class Sight(NamedTuple):
    """Only ranks, since suits never matter."""

    tableau: tuple[int | None, ...]  # a rank, FACE_DOWN, or None in an emptied slot
    waste: tuple[int, ...]  # every card turned or played so far; the top one comes last
    stock: tuple[int, ...]  # ranks or FACE_DOWN; the next card to turn comes first


def slots_of(move: Move) -> list[int]:
    return [place for place in move if isinstance(place, int)]


def uncovered_by(rules: Rules, position: Position, move: Move) -> int:
    """How many cards the move exposes."""
    tableau, layout = rules.after(position, move).tableau, rules.layout
    parents = {parent for slot in slots_of(move) for parent in layout.parents[slot]}
    return sum(bool(tableau[slot]) and not layout.covering(tableau, slot) for slot in parents)


def cards_beneath(rules: Rules, position: Position, move: Move) -> list[Card]:
    """The cards that each card of the move is in the way of, from the bottom row up."""
    slots = [each for slot in slots_of(move) for each in rules.layout.beneath[slot]]
    return position.cards_at(sorted(slots, reverse=True))


def sight_of(rules: Rules, position: Position, *, knows_stock: bool = False) -> Sight:
    tableau = tuple(
        None if card is None else card.rank if rules.is_face_up(position, slot) else FACE_DOWN
        for slot, card in enumerate(position.tableau)
    )
    stock = tuple(card.rank if knows_stock else FACE_DOWN for card in position.stock)
    return Sight(tableau, tuple(card.rank for card in position.waste), stock)
