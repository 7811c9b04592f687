"""The solver for each game."""

from game.rules.base import Rules
from game.rules.goal import CLEAR, Goal
from game.rules.position import Position
from game.rules.pyramid import Pyramid
from game.rules.tripeaks import TriPeaks
from game.solve.base import Solver
from game.solve.goals import GoalSolver
from game.solve.pyramid import LimitedPassesSolver, PyramidSolver
from game.solve.tripeaks import TriPeaksSolver


def make_solver(rules: Rules, start: Position, goal: Goal = CLEAR) -> Solver:
    """Its verdicts say whether the goal's target can still be reached."""
    if goal != CLEAR:
        return GoalSolver(rules, start, goal)
    match rules:
        case TriPeaks():
            return TriPeaksSolver(rules, start)
        case Pyramid(most_resets=None):
            return PyramidSolver(rules, start)
        case Pyramid():
            return LimitedPassesSolver(rules, start)
    raise NotImplementedError(f"There is no solver for {rules.title}.")
