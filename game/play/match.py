"""One deal being played, and what the solver knows about it."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property

from game.deals.deal import Deal
from game.play.history import History
from game.rules.base import Outcome
from game.rules.games import GAMES
from game.rules.position import Move
from game.solve.base import Solver
from game.solve.games import make_solver


class Match:
    def __init__(self, identity: str, game: str, deal: Deal) -> None:
        self.id = identity
        self.game = game
        self.deal = deal
        self.rules = GAMES[game]
        self.history = History(self.rules, deal.deck)
        self.stored_line: object = None  # as last read or written, to notice another writer
        self.helped = False  # by the solver; Undo is not help
        self.par: int | None = None  # the shortest win found so far
        self.best_line: list[Move] = []  # that win, if it was found on this visit
        self.par_proven = False  # with no par: the deal cannot be won

    @cached_property
    def solver(self) -> Solver:
        return make_solver(GAMES[self.game], self.history.positions[0])

    @property
    def is_won(self) -> bool:
        return not self.history.position.cards_left

    @property
    def is_over(self) -> bool:
        return self.rules.outcome(self.history.position) is not Outcome.PLAYING

    def last_winnable_step(self) -> int | None:
        """None if the deal could never be won. A lost game stays lost, so bisection finds it."""
        first_lost = bisect_left(
            self.history.positions,
            True,
            hi=self.history.cursor + 1,
            key=lambda position: not self.solver.can_win(position),
        )
        return first_lost - 1 if first_lost else None

    def search_par(self) -> None:
        """One very short step of the search. Call it until `par_proven`."""
        try:
            if solution := next(self._solutions):
                self.par, self.best_line = len(solution), solution
        except StopIteration:
            self.par_proven = True

    @cached_property
    def _solutions(self) -> Iterator[list[Move] | None]:
        solver = self.solver  # building it is a step of its own
        yield None
        yield from solver.shorter_solutions()
