"""A line of moves and a cursor. Undo, redo, restart and review all just move the cursor."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache

from game.rules import CLEAR, DRAW, Goal, IllegalMoveError, Move, Outcome, Position, Rules
from game.rules.notation import move_text, parse_move

_outcome = lru_cache(maxsize=2)(Goal.outcome)  # each paint asks several times


class History:
    def __init__(self, rules: Rules, start: Position, goal: Goal = CLEAR) -> None:
        self.rules = rules
        self.goal = goal
        self.positions = [start]  # before each move, and after the last
        self.moves: list[Move] = []
        self.texts: list[str] = []  # of the moves, kept so that saving stays cheap
        self.cursor = 0  # how many of the moves are played

    def go_to(self, step: int) -> None:
        self.cursor = max(0, min(step, len(self.moves)))

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def line(self) -> tuple[str, int]:
        """The moves and the cursor, as a save holds them."""
        return " ".join(self.texts), self.cursor

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.cursor] if self.cursor < len(self.moves) else None

    @property
    def score(self) -> int | None:
        return self.position.score if self.rules.keeps_score else None

    @property
    def is_won(self) -> bool:
        return self.goal.is_reached(self.rules, self.positions[0], self.position)

    @property
    def outcome(self) -> Outcome:
        return _outcome(self.goal, self.rules, self.positions[0], self.position)

    @property
    def reached(self) -> int:
        """The cards or points so far that count towards the goal."""
        return self.goal.progress(self.rules, self.positions[0], self.position)

    @property
    def run_length(self) -> int:
        """Plays since the last draw."""
        start = self.cursor
        while start and self.moves[start - 1] != DRAW:
            start -= 1
        return self.cursor - start

    def play(self, move: Move) -> None:
        """Plays a move at the cursor. The line that Redo could walk stays if it begins so."""
        if self.is_won:
            raise IllegalMoveError(move)
        before, step = self.position, self.cursor
        after = self.rules.play(before, move)
        if not (self.next_move and self.positions[step + 1] == after):
            self.positions[step + 1 :] = [after]
            self.moves[step:] = [move]
            self.texts[step:] = [move_text(before, move)]
        self.cursor += 1

    def play_texts(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.play(parse_move(self.rules, self.position, text))

    def is_same_deal(self, other: "History") -> bool:
        return (self.rules, self.positions[0]) == (other.rules, other.positions[0])

    def branch(self, step: int, onward: Iterable[Move] = ()) -> "History":
        """A separate history that stands at this step, and from there has only these moves."""
        branch = copy(self)
        branch.positions = self.positions[: step + 1]
        branch.moves = self.moves[:step]
        branch.texts = self.texts[:step]
        branch.go_to(step)
        for move in onward:
            branch.play(move)
        branch.go_to(step)
        return branch
