"""One deal being played, and what the solver knows about it."""

from collections.abc import Generator, Iterator
from functools import cached_property

from game.coach.third_stone import stone_figure
from game.deals.deal import Deal, Origin
from game.deals.modes import MODES
from game.measures import measure_of
from game.play.history import History
from game.rules import GAMES, Move, Outcome, Rules
from game.solve.base import PAGE_STATES, BestLine, Solver
from game.solve.games import make_solver

TABLE_NAMES = (*GAMES, *dict.fromkeys(mode.table for mode in MODES if mode.table))


class Game:
    def __init__(self, identity: str, rules: Rules, deal: Deal) -> None:
        self.id = identity
        self.rules = rules
        self.deal = deal
        self.mode = deal.mode
        self.table_name = deal.table_name(rules)
        self.start = deal.start(rules)
        self.measure = measure_of(rules, self.start)
        self.history = History(rules, self.start, deal.goal)
        self.stored_line = self.history.line  # as last read or written, to notice another writer
        self.helped = False  # a hint, a solution or the live verdict was used; Undo is not help
        self.beat: int | None = None  # a friend's moves or score, from their link
        self.seconds = 0.0  # spent on it with the tab in view; it earns nothing
        self.par: int | None = None  # once proven; 0 if the deal cannot be won
        self.best_line: list[Move] = []  # the best win found so far
        self.best_figure = 0  # its moves or score, if this visit found it
        self.is_par_settled = False  # proven, or too big a search for the page

    @cached_property
    def solver(self) -> Solver:
        return make_solver(self.rules, self.start, self.deal.goal)

    @cached_property
    def _par_search(self) -> BestLine:
        return BestLine(self.solver.better_solutions(PAGE_STATES))

    @property
    def outcome(self) -> Outcome:
        return self.history.outcome

    @property
    def is_won(self) -> bool:
        return self.history.is_won

    @property
    def is_newly_begun(self) -> bool:
        """Whether it has moves, and its save has none yet."""
        return bool(self.history.moves) and not self.stored_line[0]

    def set_result_to_beat(self, beat: int | None) -> None:
        """Takes a friend's result, if there is one and wins of this deal are compared."""
        if beat and self.deal.has_par:
            self.beat = beat

    @property
    def figure(self) -> int:
        """What is compared with par: the moves so far, or the score where wins differ in it."""
        return self.measure.of(self.start, self.history.position, self.history.cursor)

    @property
    def stone_target(self) -> int | None:
        """The figure that earns the third stone. None if none does, or par could yet change it."""
        if not (self.deal.is_whole and self.deal.has_par):
            return None
        usual = stone_figure(self.rules, None)
        if self.deal.origin is Origin.RANDOM and not self.is_won:
            return usual  # par would give away that the deal can be won
        if self.is_par_settled:
            return stone_figure(self.rules, self.par)
        is_in_reach = self.best_figure and self.measure.lead(self.best_figure, usual) >= 0
        return usual if is_in_reach else None

    def last_winnable_step(self) -> Generator[None, None, int | None]:
        """The last step from which it could be won, if any, found by bisection."""
        winnable, lost = -1, self.history.cursor + 1
        while lost - winnable > 1:
            step = (winnable + lost) // 2
            position = self.history.positions[step]
            yield from self.solver.search(position)
            winnable, lost = (step, lost) if self.solver.can_win(position) else (winnable, step)
        return None if winnable < 0 else winnable

    def search_par(self) -> Iterator[None]:
        """Finds par, going on from any earlier try.

        The search is limited by positions and not by time, so that every device finds the same.
        """
        if self.is_par_settled:
            return
        search = self._par_search
        for _ in search.steps():
            if search.moves and search.moves is not self.best_line:
                end = self.rules.play_all(self.start, search.moves)
                self.best_line = search.moves
                self.best_figure = self.measure.of(self.start, end, len(search.moves))
            yield
        self.par = self.best_figure if search.is_proven and self.deal.goal.has_par else None
        self.is_par_settled = True
