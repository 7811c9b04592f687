"""A line of moves and a cursor. Undo, redo, restart and review all just move the cursor."""

from collections.abc import Iterable
from copy import copy

from game.rules.base import Rules
from game.rules.deck import Deck
from game.rules.notation import move_text, parse_move
from game.rules.position import DRAW, Move, Position


class History:
    def __init__(self, rules: Rules, deck: Deck) -> None:
        self.rules = rules
        self.positions = [rules.start(deck)]  # before each move, and after the last
        self.moves: list[Move] = []
        self.texts: list[str] = []  # of the moves, kept so that saving stays cheap
        self.cursor = 0  # also the move count

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.cursor] if self.cursor < len(self.moves) else None

    @property
    def run_length(self) -> int:
        """Plays since the last draw."""
        start = self.cursor
        while start and self.moves[start - 1] != DRAW:
            start -= 1
        return self.cursor - start

    def play(self, move: Move) -> None:
        """Only a different move discards the line that Redo could walk."""
        before = self.position
        after = self.rules.play(before, move)
        if not (self.next_move and self.positions[self.cursor + 1] == after):
            self.positions[self.cursor + 1 :] = [after]
            self.moves[self.cursor :] = [move]
            self.texts[self.cursor :] = [move_text(before, move)]
        self.cursor += 1

    def play_texts(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.play(parse_move(self.rules, self.position, text))

    def up_to(self, step: int) -> "History":
        """A separate history that ends at this step."""
        branch = copy(self)
        branch.positions = self.positions[: step + 1]
        branch.moves = self.moves[:step]
        branch.texts = self.texts[:step]
        branch.cursor = step
        return branch
