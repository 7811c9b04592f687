"""What the coach says, in either game."""

from typing import NamedTuple

from game.rules.position import Move


class Advice(NamedTuple):
    move: Move
    reason: str  # one short sentence


class Blame(NamedTuple):
    """About the move that lost the win."""

    is_slip: bool  # rather than bad luck
    better: Advice  # a move that would have kept it
    why: str = ""  # the move played lost, where that can be said exactly
