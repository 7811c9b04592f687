"""Hints with reasons, and reviews that tell slips from bad luck, for either game."""

from typing import Protocol

from game.coach import pyramid_advice, tripeaks_advice
from game.coach.base import Advice, Blame
from game.rules.base import Rules
from game.rules.position import Move, Position
from game.solve.base import Solver

__all__ = ["Advice", "Blame", "advise", "blame", "hint"]


class Adviser(Protocol):
    def advise(self, rules: Rules, position: Position) -> Advice | None: ...
    def hint(self, solver: Solver, position: Position) -> Advice: ...
    def blame(self, solver: Solver, position: Position, played: Move) -> Blame: ...


ADVISERS: dict[str, Adviser] = {"tripeaks": tripeaks_advice, "pyramid": pyramid_advice}


def advise(rules: Rules, position: Position) -> Advice | None:
    """The coach's own move, which may lose. None once the game is won or stuck."""
    if not position.cards_left:
        return None
    return ADVISERS[rules.name].advise(rules, position)


def hint(solver: Solver, position: Position) -> Advice | None:
    """A move that keeps the win: the coach's own if it does. None if the game is won or lost."""
    if not position.cards_left or not solver.can_win(position):
        return None
    return ADVISERS[solver.rules.name].hint(solver, position)


def blame(solver: Solver, position: Position, played: Move) -> Blame:
    """`position` can be won, and could not after `played`."""
    rules = solver.rules
    if not rules.is_legal(position, played) or not solver.can_win(position):
        raise ValueError(f"{played} is not a move from a position that can be won.")
    if solver.verdict(rules.after(position, played)):
        raise ValueError(f"{played} did not lose the win.")
    return ADVISERS[rules.name].blame(solver, position, played)
