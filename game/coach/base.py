"""What the coach sees, and what it says."""

from functools import cache
from typing import NamedTuple

from game.rules import Move, Place, Position, Rules
from game.rules.layout import Layout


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


@cache
def beneath(layout: Layout, slot: int) -> frozenset[int]:
    """Every slot that cannot be played until this one is empty."""
    parents = layout.parents[slot]
    return frozenset(parents).union(*(beneath(layout, parent) for parent in parents))


def sight_of(rules: Rules, position: Position, *, knows_stock: bool = False) -> Sight:
    tableau = tuple(
        None if card is None else card.rank if rules.is_face_up(position, slot) else FACE_DOWN
        for slot, card in enumerate(position.tableau)
    )
    stock = tuple(card.rank if knows_stock else FACE_DOWN for card in position.stock)
    return Sight(tableau, tuple(card.rank for card in position.waste), stock)
