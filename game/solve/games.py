"""The games on offer. Registering a game here adds it to the page and the command line."""

from game.solve.base import Solver
from game.solve.pyramid import PyramidSolver
from game.solve.tripeaks import TriPeaksSolver

SOLVERS: dict[str, type[Solver]] = {
    solver.rules.name: solver for solver in (TriPeaksSolver, PyramidSolver)
}
GAMES = {name: solver.rules for name, solver in SOLVERS.items()}
