"""The solver for each game, and its best lines for a goal."""

from game.rules import CLEAR, DEFAULT_GOAL, Goal, Position, Rules
from game.rules.pyramid import Pyramid
from game.rules.tripeaks import TriPeaks
from game.solve import pyramid, tripeaks
from game.solve.base import Improvements, Solver
from game.solve.pyramid import PyramidGoalSolver, PyramidSolver
from game.solve.tripeaks import TriPeaksCardsSolver, TriPeaksScoreSolver, TriPeaksSolver


def make_solver(rules: Rules, start: Position, goal: Goal = DEFAULT_GOAL) -> Solver:
    """A solver whose verdicts say whether the goal's target can still be reached."""
    clears = goal == CLEAR
    match rules:
        case TriPeaks() if goal.kind.depends_on_order:
            return TriPeaksScoreSolver(rules, start, goal)
        case TriPeaks():
            return (TriPeaksSolver if clears else TriPeaksCardsSolver)(rules, start, goal)
        case Pyramid():
            return (PyramidSolver if clears else PyramidGoalSolver)(rules, start, goal)
    raise NotImplementedError(f"There is no solver for {rules.title}.")


def best_lines(
    rules: Rules, start: Position, goal: Goal, most_states: int | None = None
) -> Improvements:
    """Lines that get ever more of the goal, each ending as soon as it has. The first is empty.

    The goal's target is ignored. The search gives up rather than hold more than `most_states`.
    """
    yield []
    if goal.kind.must_clear:
        solver = make_solver(rules, start)
        yield from solver.search(start)
        yield solver.solution(start)
        return True
    if isinstance(rules, TriPeaks):
        return (yield from tripeaks.best_lines(rules, start, goal))
    assert isinstance(rules, Pyramid)
    return (yield from pyramid.best_lines(rules, start, goal, most_states))
