"""Puzzles: the daily one, Ascent, any that have come back, and the book's chapters."""

from game.deals.chapters import CHAPTERS, chapter_of
from game.deals.puzzles import BOOK_SIZE
from game.dialogs.base import Dialog, Leave, Reply
from game.play.change import Change
from game.session.book import open_return
from game.session.commands import open_puzzle
from game.session.rewards import next_puzzle
from game.session.today import STONES_PER_TASK
from game.text import ascent, chapters, labels, results, today
from game.view.attributes import (
    Attributes,
    Node,
    View,
    button,
    filled_to,
    present,
    shown_if,
    true_or_absent,
    true_or_false,
)


class PuzzlesDialog(Dialog):
    def begin(self) -> None:
        """Opens the chapter of the puzzle to play next."""
        self._stones = self.session.puzzles.book(self.game_name)
        self._due = self.session.puzzles.due(self.game_name)
        self._next = next_puzzle(self.session, self.game_name)
        self._open: int | None = chapter_of(self._next)

    def view(self) -> View:
        stones, daily = self._stones, self.session.puzzles.of_day(self.session.today)
        solved = results.SOLVED_OF(solved=len(stones), total=BOOK_SIZE)
        best, first_due = self.session.ascents.of(self.game_name).best, min(self._due, default=0)
        return self.game_choice() | {
            "puzzles-today-state": {
                "text": today.TASK_DONE(stones=results.STONES(sum(daily.stones)))
                if daily.solved
                else today.TASK_TO_DO()
            },
            "puzzles-ascent-note": {
                "text": ascent.BEST(number=best) if best else chapters.HOW_HIGH()
            },
            "puzzles-return": shown_if(self._due) | {"data-value": str(first_due)},
            "puzzles-return-name": {"text": chapters.IS_BACK(number=first_due)},
            "puzzles-return-count": shown_if(len(self._due) > 1)
            | {"text": chapters.WAITING(number=len(self._due))},
            "puzzles-solved": {"text": labels.dotted(solved, results.STONES(sum(stones.values())))},
            "puzzles-path": {
                "data-book": self.game_name,
                "children": [self._chapter(index) for index in range(len(CHAPTERS))],
            },
            "puzzles-next": {
                "text": results.PLAY_PUZZLE(number=self._next),
                "data-value": str(self._next),
            },
        }

    def _chapter(self, index: int) -> Node:
        """A stop on the path: its heading and, while it is open, its puzzles."""
        numbers, is_open = CHAPTERS[index], index == self._open
        name = chapters.NAMES[self.game_name][index]()
        stones = [self._stones[number] for number in numbers if number in self._stones]
        solved = results.SOLVED_OF(solved=len(stones), total=len(numbers))
        earned = today.STONES_OF(earned=sum(stones), most=STONES_PER_TASK * len(numbers))
        words = [("b", {"text": name}), ("small", {"text": labels.dotted(solved, earned)})]
        heading: Attributes = {
            "id": f"puzzles-chapter-{index}",
            "aria-expanded": true_or_false(is_open),
            "children": [
                ("span", {"class": "waymark", "text": str(index + 1)}),
                ("span", {"children": words}),
            ],
        }
        parts = [button("chapter", index, heading)]
        if is_open:
            puzzles = [self._puzzle(number) for number in numbers]
            group: Attributes = {
                "class": "steps",
                "role": "group",
                "aria-label": name,
                "children": puzzles,
            }
            parts.append(("div", group))
        return "li", {
            "children": parts,
            **filled_to(len(stones) / len(numbers)),
            "data-done": present(len(stones) == len(numbers)),
            "data-here": present(self._next in numbers),
        }

    def _puzzle(self, number: int) -> Node:
        name, stones = results.PUZZLE_NUMBER(number=number), self._stones.get(number, 0)
        is_due = number in self._due
        if is_due:
            name = chapters.IS_BACK(number=number)
        if stones:
            name = results.PUZZLE_SOLVED(puzzle=name, stones=results.STONES(stones))
        attributes = {"aria-label": name, "aria-current": true_or_absent(number == self._next)}
        action = "return" if is_due else "play"
        return button(action, number, _tile(number, stones) | attributes)

    def choose(self, name: str, value: str) -> Reply:
        reply = super().choose(name, value)
        self.begin()
        return reply

    def press(self, action: str, value: str) -> Reply:
        if action == "play":
            return Leave(open_puzzle(self.session, self.game_name, value))
        if action == "return":
            return Leave(open_return(self.session, self.game_name, int(value)))
        if action == "ascent":
            return Leave(self.session.open_ascent(self.game_name))
        self._open = None if self._open == int(value) else int(value)
        self.focus = f"puzzles-chapter-{value}"
        return Change()


def _tile(number: int, stones: int) -> Attributes:
    """The inside of a puzzle in the book: its number, and any stones."""
    children: list[Node] = [("span", {"text": str(number)})]
    if stones:
        cairn = {"class": "cairn", "data-stones": str(stones), "aria-hidden": "true"}
        children.append(("span", {**cairn, "children": [("i", {})] * 3}))
    return {"children": children, "data-won": present(stones)}
