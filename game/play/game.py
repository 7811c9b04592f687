"""One deal being played, and what the solver knows about it."""

from collections.abc import Generator, Iterator
from functools import cached_property

from game.deals.deal import Deal, Origin
from game.play.history import History
from game.rules import GAMES, Move, Outcome, Rules
from game.solve.base import PAGE_STATES, Improvements, Solver
from game.solve.games import make_solver

PUZZLE_TABLE = "puzzle"
TABLE_NAMES = (*GAMES, PUZZLE_TABLE)  # each keeps its own game, so a puzzle displaces none


def table_name(rules: Rules, deal: Deal) -> str:
    return PUZZLE_TABLE if deal.origin is Origin.PUZZLE else rules.name


class Game:
    def __init__(self, identity: str, rules: Rules, deal: Deal) -> None:
        self.id = identity
        self.rules = rules
        self.deal = deal
        self.table_name = table_name(rules, deal)
        self.is_puzzle = deal.origin is Origin.PUZZLE
        self.start = deal.start(rules)
        self.history = History(rules, self.start, deal.goal)
        self.stored_line: object = None  # as last read or written, to notice another writer
        self.helped = False  # by the solver; Undo is not help
        self.beat: int | None = None  # a friend's moves or score
        self.par: int | None = None  # once proven; 0 if the deal cannot be won
        self.best_line: list[Move] = []  # the best win found so far
        self.is_par_settled = False  # proven, or too big a search for the page
        self._par_search: Improvements | None = None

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
    def figure(self) -> int:
        """What is compared with par: the moves so far, or the score where wins differ in it."""
        return self.history.position.score if self.rules.plays_for_score else self.history.cursor

    @property
    def best_found(self) -> int | None:
        """The figure of the best win that the solver has found so far."""
        if self.par is not None or not self.best_line:
            return self.par or None
        if self.rules.plays_for_score:
            return self.rules.play_all(self.start, self.best_line).score
        return len(self.best_line)

    def last_winnable_step(self) -> Generator[None, None, int | None]:
        """None if the deal could never be won. A lost game stays lost, so bisection finds it."""
        winnable, lost = -1, self.history.cursor + 1
        while lost - winnable > 1:
            step = (winnable + lost) // 2
            position = self.history.positions[step]
            yield from self.solver.search(position)
            winnable, lost = (step, lost) if self.solver.can_win(position) else (winnable, step)
        return None if winnable < 0 else winnable

    def search_par(self) -> Iterator[None]:
        """Goes on where it last stopped. Its limit is memory, so every device gets the same par."""
        while not self.is_par_settled:
            self._par_search = self._par_search or self.solver.better_solutions(PAGE_STATES)
            try:
                found = next(self._par_search)
            except StopIteration as end:
                self.par = (self.best_found or 0) if end.value else None
                self.is_par_settled, self._par_search = True, None
            else:
                self.best_line = found or self.best_line
                yield
