"""What the coach says, in either game."""

from typing import NamedTuple

from game.rules import Move, Place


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
