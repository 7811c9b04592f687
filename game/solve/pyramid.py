"""Pyramid's solvers, and its best lines for any goal."""

from collections.abc import Iterator
from itertools import islice

from game.rules import Goal, Position
from game.rules.pyramid import Pyramid
from game.solve.base import ClearingSolver, Improvements, Solver, has_few_cards
from game.solve.pyramid_par import ParSearch
from game.solve.pyramid_search import GoalSearch
from game.solve.pyramid_steps import ranks_of
from game.solve.tallies import tally_of

QUICK_TRY = 1500  # the steps spent on a high target before a lower one is tried
MOST_DEAD_ENDS = 1_500_000  # for a best line, which takes far more of them than a verdict


class PyramidGoalSolver(Solver):
    """Searches for a goal's target, unless the verdict is plain without a search."""

    rules: Pyramid

    def __init__(
        self, rules: Pyramid, start: Position, goal: Goal, shared: GoalSearch | None = None
    ) -> None:
        """`shared` is the search of a solver whose goal differs only in its target."""
        super().__init__(rules, start, goal)
        self._search = shared or GoalSearch(rules, start, tally_of(goal).pyramid_worth(rules))
        self._searches_at_once = has_few_cards(start) and not shared

    def verdict(self, position: Position) -> bool | None:
        if (verdict := self._plain_verdict(position)) is not None:
            return verdict
        if self._searches_at_once:
            for _ in self.search(position):
                pass
        return self._search.verdict(position, self._wanted(position))

    def search(self, position: Position) -> Iterator[None]:
        if self._plain_verdict(position) is None:
            yield from self._search.search(position, self._wanted(position))

    def _plain_verdict(self, position: Position) -> bool | None:
        """The verdict if it takes no search. A goal with no target is never reached."""
        return False if self.goal.target is None else None

    def _wanted(self, position: Position) -> int:
        """How much is still to be gained."""
        return (self.goal.target or 0) - self.goal.progress(self.rules, self.start, position)


class PyramidSolver(PyramidGoalSolver, ClearingSolver):
    """Clears the pyramid: the same search, for all of its cards, after counting them."""

    def _par(self, position: Position, most_states: int | None, by_score: bool) -> Improvements:
        yield (line := self.solution(position) or [])
        if by_score:  # the top row scores more than all removals, so whatever beats a win is a win
            beaten = self.rules.play_all(position, line).score - position.score
            return (yield from best_lines(self.rules, position, Goal("score"), most_states, beaten))
        search = ParSearch(self._search.steps, self._search.unlimited, position, len(line))
        return (yield from search.improvements(most_states))

    def _plain_verdict(self, position: Position) -> bool | None:
        """The verdict by counting. What is lost with unlimited resets is lost with fewer."""
        unlimited, reserve = self._search.unlimited, ranks_of(position.waste + position.stock)
        outline = unlimited.sets.number(position.tableau)
        if not unlimited.can_win(outline, ranks_of(position.tableau), reserve):
            return False
        return True if self.rules.most_resets is None else None

    def _wanted(self, position: Position) -> int:
        return position.cards_left


def best_lines(
    rules: Pyramid, start: Position, goal: Goal, most_states: int | None, beaten: int = 0
) -> Improvements:
    """Lines that get ever more of the goal, starting above `beaten`.

    It tries the upper limit, and then bisects with quick tries to find a good line early. Only a
    target of one more than the best line is searched to the end, since its failure is the proof.
    """
    search = GoalSearch(rules, start, tally_of(goal).pyramid_worth(rules))
    search.most_dead_ends = MOST_DEAD_ENDS
    outline, reserve, _ = search.steps.state_of(start)
    limit = ceiling = target = yield from search.counter.limit(outline, reserve)
    while beaten < limit:
        solver = PyramidGoalSolver(rules, start, goal._replace(target=target), search)
        for _ in islice(solver.search(start), None if target == beaten + 1 else QUICK_TRY):
            if most_states is not None and search.states_held > most_states:
                return False
            yield None
        verdict = solver.verdict(start)
        if verdict and (line := solver.solution(start)):
            beaten = goal.progress(rules, start, rules.play_all(start, line))
            yield line
        else:
            ceiling = target - 1
            limit = limit if verdict is None else ceiling
        target = max(beaten + 1, (beaten + ceiling + 1) // 2)
    return True
