"""The solver for each game."""

from game.rules.base import Rules
from game.rules.position import Position
from game.solve.base import Solver
from game.solve.pyramid import PyramidSolver
from game.solve.tripeaks import TriPeaksSolver

SOLVERS: dict[str, type[Solver]] = {"tripeaks": TriPeaksSolver, "pyramid": PyramidSolver}


def make_solver(rules: Rules, start: Position) -> Solver:
    return SOLVERS[rules.name](rules, start)
