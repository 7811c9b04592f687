"""Finds where a player went all the way round the stock without removing a card."""

from typing import NamedTuple

from game.rules import DRAW, Move, Position


class IdlePasses(NamedTuple):
    """Draws that leave every card where it was, between two steps of a game."""

    first: int
    last: int
    passes: int


def idle_passes(positions: list[Position], moves: list[Move]) -> list[IdlePasses]:
    """One for each unbroken run of draws that holds a whole pass."""
    found: dict[int, IdlePasses] = {}
    first = 0
    for step, move in enumerate(moves, start=1):
        began, now = positions[first], positions[step]
        if move != DRAW:
            first = step
        elif (now.stock, now.waste) == (began.stock, began.waste):
            earlier = found[first].passes if first in found else 0
            found[first] = IdlePasses(first, step, earlier + 1)
    return list(found.values())
