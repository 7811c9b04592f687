"""A line shown on the table without touching the match: a review, or a solution."""

from abc import ABC, abstractmethod

from game.play.history import History
from game.play.match import Match
from game.play.wording import coaching
from game.rules.position import Move


class Replay(ABC):
    is_review: bool

    def __init__(self, history: History, first_step: int = 0) -> None:
        self.history = history
        self.first_step = first_step
        self.is_running = False  # advancing by itself
        self.turning_point: int | None = None  # the step whose move lost the win

    def step(self, steps: int) -> None:
        wanted = self.history.cursor + steps
        self.history.cursor = max(self.first_step, min(wanted, len(self.history.moves)))
        self.is_running = self.is_running and bool(self.history.next_move)

    @property
    def better_move(self) -> Move:
        return ()

    @abstractmethod
    def caption(self) -> str: ...


class Review(Replay):
    """Opens at the move that lost the game, if one did."""

    is_review = True

    def __init__(self, match: Match) -> None:
        super().__init__(match.history.up_to(match.history.cursor))
        self._solver = match.solver
        self.turning_point = None if match.is_won else match.last_winnable_step()
        self.history.cursor = self.turning_point or 0

    @property
    def better_move(self) -> Move:
        at_turning_point = self.history.cursor == self.turning_point
        return (at_turning_point and self._solver.hint(self.history.position)) or ()

    def caption(self) -> str:
        if self.better_move and self.history.next_move:
            return coaching.turning_point(self.history, self.history.next_move, self.better_move)
        return coaching.review_step(
            self.history,
            winnable=self._solver.can_win(self.history.position),
            ever_winnable=self._solver.can_win(self._solver.start),
        )


class Solution(Replay):
    """Plays out a win from a step that has one."""

    is_review = False

    def __init__(self, match: Match, first_step: int) -> None:
        super().__init__(match.history.up_to(first_step), first_step)
        shortest = [] if first_step else match.best_line
        for move in shortest or match.solver.solution(self.history.position) or []:
            self.history.play(move)
        self.history.cursor = first_step
        self.is_running = True

    def caption(self) -> str:
        return coaching.watching(self.history, self.first_step)
