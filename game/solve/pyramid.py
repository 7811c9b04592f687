"""Pyramid's solver: verdicts by look-up, or by search if passes are limited; par by search."""

from collections.abc import Iterator

from game.rules.position import Position
from game.rules.pyramid import Pyramid
from game.solve.base import Improvements, Solver
from game.solve.pyramid_par import ParSearch
from game.solve.pyramid_passes import PassSearch
from game.solve.pyramid_steps import PyramidSteps, ranks_of
from game.solve.pyramid_verdicts import PyramidVerdicts


class PyramidSolver(Solver):
    rules: Pyramid

    def __init__(self, rules: Pyramid, start: Position) -> None:
        super().__init__(rules, start)
        self._unlimited = PyramidVerdicts(rules, start.tableau)

    def verdict(self, position: Position) -> bool | None:
        return self._unlimited.can_win(
            self._unlimited.sets.number(position.tableau),
            ranks_of(position.tableau),
            ranks_of(position.waste + position.stock),
        )

    def shorter_solutions(self, most_states: int | None = None) -> Improvements:
        yield from self.search(self.start)
        by_hints = self.solution(self.start)
        yield by_hints
        if not by_hints:
            return True
        search = ParSearch(
            PyramidSteps(self.rules, self.start.tableau), self._unlimited, self.start, len(by_hints)
        )
        return (yield from search.improvements(most_states))


class LimitedPassesSolver(PyramidSolver):
    def __init__(self, rules: Pyramid, start: Position) -> None:
        super().__init__(rules, start)
        self._passes = PassSearch(PyramidSteps(rules, start.tableau), self._unlimited)

    def verdict(self, position: Position) -> bool | None:
        return self._passes.verdict(position)

    def search(self, position: Position) -> Iterator[None]:
        return self._passes.search(position)
