"""One deal being played, and what the solver knows about it."""

from collections.abc import Generator, Iterator
from functools import cached_property
from time import perf_counter

from game.deals.deal import Deal
from game.play.history import History
from game.rules.base import Outcome, Rules
from game.rules.position import Move
from game.solve.base import PAGE_STATES, Solver
from game.solve.games import make_solver

PAR_SECONDS = 3.0  # of searching; after that, the best line found stands


class Game:
    def __init__(self, identity: str, rules: Rules, deal: Deal) -> None:
        self.id = identity
        self.rules = rules
        self.deal = deal
        self.history = History(rules, deal.start(rules), deal.goal)
        self.start = self.history.position
        self.stored_line: object = None  # as last read or written, to notice another writer
        self.helped = False  # by the solver; Undo is not help
        self.par: int | None = None  # once proven; 0 if the deal cannot be won
        self.best_line: list[Move] = []  # the best win found so far
        self.is_par_settled = False  # proven, or given up on
        self._par_search: Generator[list[Move] | None, None, bool] | None = None
        self._seconds_on_par = 0.0

    @cached_property
    def solver(self) -> Solver:
        return make_solver(self.rules, self.start, self.deal.goal)

    @property
    def outcome(self) -> Outcome:
        return self.history.outcome

    @property
    def is_won(self) -> bool:
        return self.history.is_won

    @property
    def best_found(self) -> int | None:
        if not self.best_line:
            return self.par or None
        return (
            self.rules.play_all(self.start, self.best_line).score
            if self.rules.plays_for_score
            else len(self.best_line)
        )

    def last_winnable_step(self) -> Generator[None, None, int | None]:
        """None if the deal could never be won. A lost game stays lost, so bisection finds it."""
        winnable, lost = -1, self.history.cursor + 1
        while lost - winnable > 1:
            step = (winnable + lost) // 2
            position = self.history.positions[step]
            yield from self.solver.search(position)
            winnable, lost = (step, lost) if self.solver.can_win(position) else (winnable, step)
        return None if winnable < 0 else winnable

    def search_par(self, seconds: float = PAR_SECONDS) -> Iterator[None]:
        """Goes on from where it last stopped, until it has had this long in all."""
        while not self.is_par_settled and self._seconds_on_par < seconds:
            began = perf_counter()
            self._par_search = self._par_search or self.solver.better_solutions(PAGE_STATES)
            try:
                found = next(self._par_search)
                self.best_line = found or self.best_line
            except StopIteration as done:
                self.par = (self.best_found or 0) if done.value else None
                self.is_par_settled = True
            self._seconds_on_par += perf_counter() - began
            self.is_par_settled |= self._seconds_on_par >= PAR_SECONDS
            if self.is_par_settled:
                self._par_search = None  # which frees its memory
            else:
                yield
