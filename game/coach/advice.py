"""Hints with reasons, and telling a slip from bad luck, for either game.

`knows_stock` says that the player has seen the whole stock, in order.
"""

from typing import Protocol

from game.coach import pyramid_advice, tripeaks_advice
from game.coach.base import Advice, Blame
from game.rules import CLEAR, Move, Position
from game.solve.base import Solver
from game.text import reasons
from game.text.cards import rank_plural

Lines = list[list[Move]]


class Adviser(Protocol):
    def hint(self, solver: Solver, position: Position, knows_stock: bool) -> Advice: ...
    def blame(
        self, solver: Solver, position: Position, worse: Move, lines: Lines, knows_stock: bool
    ) -> Blame: ...


ADVISERS: dict[str, Adviser] = {"tripeaks": tripeaks_advice, "pyramid": pyramid_advice}


def hint(solver: Solver, position: Position, knows_stock: bool = False) -> Advice | None:
    """A move that keeps the win: the coach's own if it does. None if the game is won or lost."""
    if _has_won(solver, position) or not solver.can_win(position):
        return None
    advice = ADVISERS[solver.rules.name].hint(solver, position, knows_stock)
    return _for_the_goal(solver, position, advice)


def blame(
    solver: Solver, position: Position, worse: Move, lines: Lines, knows_stock: bool = False
) -> Blame:
    """Compares a move with the most natural of `lines`, each of which does better from here."""
    found = ADVISERS[solver.rules.name].blame(solver, position, worse, lines, knows_stock)
    return found._replace(better=_for_the_goal(solver, position, found.better))


def _for_the_goal(solver: Solver, position: Position, advice: Advice) -> Advice:
    """Where the goal is not to clear the table, getting nearer to it is the plainest reason."""
    move, rank = advice.move, solver.goal.rank
    if solver.goal != CLEAR and _has_won(solver, solver.rules.after(position, move)):
        return Advice(move, reasons.REACHES_GOAL())
    if rank and not advice.named and rank in (card.rank for card in position.cards_at(move)):
        return Advice(move, reasons.COUNTS_FOR_GOAL(ranks=rank_plural(rank)))
    return advice


def _has_won(solver: Solver, position: Position) -> bool:
    return solver.goal.is_reached(solver.rules, solver.start, position)
