"""The solver for each game."""

from game.rules import CLEAR, Goal, Position, Rules
from game.rules.pyramid import Pyramid
from game.rules.tripeaks import TriPeaks
from game.solve.base import Solver
from game.solve.pyramid import PyramidSolver
from game.solve.tripeaks import TriPeaksSolver


def make_solver(rules: Rules, start: Position, goal: Goal = CLEAR) -> Solver:
    """Its verdicts say whether the goal's target can still be reached."""
    match rules:
        case TriPeaks():
            return TriPeaksSolver(rules, start, goal)
        case Pyramid():
            return PyramidSolver(rules, start, goal)
    raise NotImplementedError(f"There is no solver for {rules.title}.")
