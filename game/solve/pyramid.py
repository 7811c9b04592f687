"""Pyramid's solver, and its best lines for any goal."""

from collections.abc import Iterator
from itertools import islice

from game.rules.goal import CLEAR, Goal
from game.rules.position import Position
from game.rules.pyramid import Pyramid
from game.solve.base import Improvements, Solver
from game.solve.pyramid_par import ParSearch
from game.solve.pyramid_search import GoalSearch
from game.solve.pyramid_steps import ranks_of

SMALL = 26  # cards in all: with so few, a search is quick enough to be part of a verdict
QUICK_TRY = 1500  # steps
MOST_DEAD_ENDS = 1_500_000


class PyramidSolver(Solver):
    rules: Pyramid

    def __init__(
        self, rules: Pyramid, start: Position, goal: Goal, search: GoalSearch | None = None
    ) -> None:
        """Solvers whose goals differ only in their targets can share one `search`."""
        super().__init__(rules, start, goal)
        self._search = search or GoalSearch(rules, start, goal)
        cards = start.cards_left + len(start.stock + start.waste)
        self._answers_at_once = goal != CLEAR and cards <= SMALL and search is None

    def verdict(self, position: Position) -> bool | None:
        if self.goal == CLEAR and not self._could_clear(position):
            return False
        if self._needs_no_search:
            return True
        if self._answers_at_once:
            for _ in self.search(position):
                pass
        return self._search.verdict(position, self._wanted(position))

    def search(self, position: Position) -> Iterator[None]:
        if self._needs_no_search or (self.goal == CLEAR and not self._could_clear(position)):
            return iter(())
        return self._search.search(position, self._wanted(position))

    def shorter_solutions(
        self, most_states: int | None = None, position: Position | None = None
    ) -> Improvements:
        position = position or self.start
        yield from self.search(position)
        yield (by_hints := self.solution(position))
        if not by_hints or self.goal != CLEAR:
            return True
        search = ParSearch(self._search.steps, self._search.unlimited, position, len(by_hints))
        return (yield from search.improvements(most_states))

    def better_solutions(
        self, most_states: int | None = None, position: Position | None = None
    ) -> Improvements:
        """The top row alone scores more than all removals, so whatever beats a win is a win."""
        position = position or self.start
        if not self.rules.plays_for_score or self.goal != CLEAR:
            return (yield from self.shorter_solutions(most_states, position))
        yield from self.search(position)
        yield (by_hints := self.solution(position))
        if not by_hints:
            return True
        beaten = self.rules.play_all(position, by_hints).score - position.score
        return (yield from best_lines(self.rules, position, Goal("score"), most_states, beaten))

    @property
    def _needs_no_search(self) -> bool:
        return self.goal == CLEAR and self.rules.most_resets is None

    def _could_clear(self, position: Position) -> bool:
        """Whether unlimited resets would let the pyramid be cleared."""
        unlimited, reserve = self._search.unlimited, ranks_of(position.waste + position.stock)
        outline = unlimited.sets.number(position.tableau)
        return unlimited.can_win(outline, ranks_of(position.tableau), reserve)

    def _wanted(self, position: Position) -> int:
        """How much is still to be gained. To clear the pyramid is to gain all of its cards."""
        if self.goal == CLEAR:
            return position.cards_left
        if self.goal.target is None:
            return 10**6
        return self.goal.target - self.goal.progress(self.rules, self.start, position)


def best_lines(
    rules: Pyramid, start: Position, goal: Goal, most_states: int | None, beaten: int = 0
) -> Improvements:
    """Lines that get ever more of the goal than `beaten`."""
    search = GoalSearch(rules, start, goal)
    search.most_dead_ends = MOST_DEAD_ENDS
    outline, reserve, _ = search.steps.state_of(start)
    yield from search.tally.could_gain(outline, reserve, 0)
    limit = yield from search.tally.limit(outline, bytes(sorted(reserve)))
    hope = target = limit
    while beaten < limit:
        solver = PyramidSolver(rules, start, goal._replace(target=target), search)
        for _ in islice(solver.search(start), None if target == beaten + 1 else QUICK_TRY):
            if most_states is not None and search.states_held > most_states:
                return False
            yield None
        verdict = solver.verdict(start)
        if verdict and (line := solver.solution(start)):
            beaten = goal.progress(rules, start, rules.play_all(start, line))
            yield line
        else:
            hope = target - 1
            limit = limit if verdict is None else hope
        target = max(beaten + 1, (beaten + hope + 1) // 2)
    return True
