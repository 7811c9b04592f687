"""The book of puzzles, a page at a time, with the stones of each."""

from game.deals.puzzles import BOOK_SIZE
from game.dialogs.base import Dialog, Leave, Reply
from game.play.change import Change
from game.session.commands import open_puzzle
from game.session.rewards import next_puzzle
from game.text import labels, results
from game.view.attributes import Node, View, button, present, stone_tile, true_or_absent

PAGE_SIZE = 50


class PuzzlesDialog(Dialog):
    def begin(self) -> None:
        """Opens the book at the puzzle to play next."""
        self._stones = self.session.puzzles.book(self.game_name)
        self._next = next_puzzle(self.session, self.game_name)
        self._first = self._next - (self._next - 1) % PAGE_SIZE  # of the page on show

    def view(self) -> View:
        stones, today = self._stones, self.session.puzzles.of_day(self.session.today)
        solved = results.SOLVED_OF(solved=len(stones), total=BOOK_SIZE)
        pages = [self._page(first) for first in range(1, BOOK_SIZE, PAGE_SIZE)]
        numbers = range(self._first, self._first + PAGE_SIZE)
        return self.game_choice() | {
            "puzzles-solved": {"text": labels.dotted(solved, results.STONES(sum(stones.values())))},
            "puzzles-pages": {"children": pages},
            "puzzles-book": {"children": [self._puzzle(number) for number in numbers]},
            "puzzles-next": {
                "text": results.PLAY_PUZZLE(number=self._next),
                "data-value": str(self._next),
            },
            "puzzles-today-stones": {
                "data-stones": str(sum(today.stones)),
                "hidden": present(not today.solved),
            },
        }

    def _page(self, first: int) -> Node:
        last = first + PAGE_SIZE - 1
        solved = sum(first <= number <= last for number in self._stones)
        name = results.PUZZLES_FROM_TO(first=first, last=last)
        return button(
            "page",
            first,
            {
                "children": [("span", {"text": f"{first}\N{EN DASH}"}), ("span", {"text": last})],
                "style": f"--solved:{solved / PAGE_SIZE:.0%}",
                "aria-label": f"{name}, {results.SOLVED_OF(solved=solved, total=PAGE_SIZE)}",
                "aria-pressed": str(first == self._first).lower(),
            },
        )

    def _puzzle(self, number: int) -> Node:
        name, stones = results.PUZZLE_NUMBER(number=number), self._stones.get(number, 0)
        if stones:
            name = results.PUZZLE_SOLVED(puzzle=name, stones=results.STONES(stones))
        attributes = {"aria-label": name, "aria-current": true_or_absent(number == self._next)}
        return button("play", number, stone_tile(number, stones) | attributes)

    def choose(self, name: str, value: str) -> Reply:
        reply = super().choose(name, value)
        self.begin()
        return reply

    def press(self, action: str, value: str) -> Reply:
        if action == "play":
            return Leave(open_puzzle(self.session, self.game_name, value))
        self._first = int(value)
        return Change()
