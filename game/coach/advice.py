"""Hints with reasons, and telling a slip from bad luck, for either game.

Each game's adviser chooses the move, and `reasons` explains it.
`knows_stock` says that the player has seen the whole stock, in order.
"""

from collections.abc import Iterator
from typing import Protocol

from game.coach import pyramid_advice, tripeaks_advice
from game.coach.base import Advice, Blame
from game.rules import Move, Position
from game.solve.base import Solver

Lines = list[list[Move]]


class Adviser(Protocol):
    def hinted_line(
        self, solver: Solver, position: Position, knows_stock: bool
    ) -> Iterator[Move]: ...
    def hint(self, solver: Solver, position: Position, knows_stock: bool) -> Advice: ...
    def blame(
        self, solver: Solver, position: Position, worse: Move, lines: Lines, knows_stock: bool
    ) -> Blame: ...


ADVISERS: dict[str, Adviser] = {"tripeaks": tripeaks_advice, "pyramid": pyramid_advice}


def hint(solver: Solver, position: Position, knows_stock: bool = False) -> Advice | None:
    """A move that keeps the win: the coach's own if it does. None if the game is won or lost."""
    if not _has_hint(solver, position):
        return None
    return ADVISERS[solver.rules.name].hint(solver, position, knows_stock)


def is_hint(solver: Solver, position: Position, move: Move, knows_stock: bool = False) -> bool:
    """Whether a hint here advises this move. A pair is the same in either order."""
    line = ADVISERS[solver.rules.name].hinted_line(solver, position, knows_stock)
    return _has_hint(solver, position) and set(next(line)) == set(move)


def blame(
    solver: Solver, position: Position, worse: Move, lines: Lines, knows_stock: bool = False
) -> Blame:
    """Compares a move with the most natural of `lines`, each of which does better from here."""
    return ADVISERS[solver.rules.name].blame(solver, position, worse, lines, knows_stock)


def _has_hint(solver: Solver, position: Position) -> bool:
    has_won = solver.goal.is_reached(solver.rules, solver.start, position)
    return not has_won and solver.can_win(position)
