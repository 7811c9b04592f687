"""Hints with reasons, and reviews that tell slips from bad luck, for either game."""

from game.coach import pyramid_advice, tripeaks_advice
from game.coach.base import Advice, Blame
from game.rules.base import Rules
from game.rules.position import Move, Position
from game.solve.base import Solver

__all__ = ["Advice", "Blame", "advise", "blame", "hint"]


def advise(rules: Rules, position: Position) -> Advice | None:
    """The coach's own move, which may lose. None once the game is won or stuck."""
    if not position.cards_left:
        return None
    advisor = tripeaks_advice.advise if rules.name == "tripeaks" else pyramid_advice.advise
    return advisor(rules, position)


def hint(solver: Solver, position: Position) -> Advice | None:
    """A move that keeps the win: the coach's own if it does. None if the game is won or lost."""
    if not position.cards_left or not solver.can_win(position):
        return None
    hinter = tripeaks_advice.hint if solver.rules.name == "tripeaks" else pyramid_advice.hint
    return hinter(solver, position)


def blame(solver: Solver, position: Position, played: Move) -> Blame:
    """`position` can be won, and could not after `played`."""
    rules = solver.rules
    if not rules.is_legal(position, played) or not solver.can_win(position):
        raise ValueError(f"{played} is not a move from a position that can be won.")
    if solver.verdict(rules.after(position, played)):
        raise ValueError(f"{played} did not lose the win.")
    judge = tripeaks_advice.blame if rules.name == "tripeaks" else pyramid_advice.blame
    return judge(solver, position, played)
