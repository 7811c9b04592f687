"""Moves shown on the table without touching the player's game: a review, or a solution."""

from abc import ABC, abstractmethod
from collections.abc import Container
from itertools import accumulate, groupby, pairwise

from game.deals.deal import Deal
from game.play.change import Change, Message, Task, Transition, announce
from game.play.history import History
from game.rules import DRAW, Card, Move, Place
from game.text import coaching, moves, places
from game.text.language import sentences


class Replay(ABC):
    has_suits = True  # typed ranks get made-up suits, which must not be shown
    is_running = False  # Autoplay is on
    is_winnable: bool | None = None  # the live verdict after the captioned move; None hides it
    unknown: frozenset[Card] = frozenset()  # stand-ins: arbitrary cards in place of unseen ones
    asked: Place | None = None  # where one of those has turned up, so its rank is asked for
    named: Move = ()  # other cards that the caption mentions
    deal: Deal | None = None  # if it shows other cards than the game's, and all are known
    task: Task | None = None  # a search to run between inputs while it is on the table

    history: History

    @abstractmethod
    def caption(self) -> str: ...

    @property
    @abstractmethod
    def marked(self) -> Move:
        """The move that is recommended here."""

    @property
    @abstractmethod
    def stops(self) -> list[int]:
        """The values of `cursor` at which Previous and Next halt."""

    @property
    def cursor(self) -> int:
        return self.history.cursor

    @property
    def takes_moves(self) -> bool:
        """Whether the player may try a move on the cards. If not, `tap` answers."""
        return False

    def tap(self, place: Place) -> Change:
        return announce(coaching.ONLY_WATCHING())

    def press(self, action: str, value: str) -> Change:
        """Handles a press of one of the replay's own buttons."""
        return Change()

    def _stops_towards(self, direction: int) -> list[int]:
        return [stop for stop in self.stops[::direction] if (stop - self.cursor) * direction > 0]

    def can_step(self, direction: int) -> bool:
        """Whether there is a step that way. `direction` is 1 for Next and -1 for Previous."""
        return bool(self._stops_towards(direction))

    def step(self, direction: int) -> Change:
        stops = self._stops_towards(direction)
        return self.go_to(stops[0]) if stops else Change()

    def go_to(self, cursor: int) -> Change:
        before = self.history.position
        transition = Transition.FORWARD if cursor > self.history.cursor else Transition.BACK
        self.history.go_to(cursor)
        self.is_running = self.is_running and self.cursor != self.stops[-1]
        return Change(self.announcement(), transition, before)

    def announcement(self) -> Message:
        """Tells a screen reader where the marked cards are."""
        rules, position = self.history.rules, self.history.position
        return Message(spoken=moves.whereabouts(rules, position, self.marked, self.name))

    @property
    def name(self) -> places.Namer:
        return places.namer(self.unknown, self.has_suits)

    def in_words(self, move: Move) -> str:
        return moves.instruction(self.history.rules, self.history.position, move, self.name)


class Solution(Replay):
    """A line to follow step by step, from where its history stands. A run of draws is one step."""

    has_whole_line = True  # a led game may know only its next move
    possible_ranks: Container[int] = ()  # of the card that it asks about

    def __init__(self, history: History, intro: str = "", ending: str = "") -> None:
        self._set_line(history, intro, ending)

    def _set_line(self, history: History, intro: str = "", ending: str = "") -> None:
        """Sets the moves to show.

        `intro` precedes the first caption, and `ending` follows the last.
        """
        self.history, self._intro, self._ending = history, intro, ending or coaching.THAT_WINS()
        self.is_winnable = history.goal.is_reached(
            history.rules, history.positions[0], history.positions[-1]
        )
        lengths = (len(list(same)) for _, same in groupby(history.texts[history.cursor :]))
        self._stops = list(accumulate(lengths, initial=history.cursor))

    @property
    def stops(self) -> list[int]:
        return self._stops

    @property
    def marked(self) -> Move:
        return self.history.next_move or ()

    def caption(self) -> str:
        done, total = self._stops.index(self.history.cursor), len(self._stops) - 1
        if done == total:
            return self._ending
        move = self._instruction(*self._stops[done : done + 2])
        step = coaching.SOLUTION_STEP(number=done + 1, total=total, move=move)
        return sentences("" if done else self._intro, step)

    def as_list(self) -> str:
        """The steps as numbered lines. A card with no suit also gets its place."""
        history, lines = self.history, []
        for number, (first, last) in enumerate(pairwise(self._stops), start=1):
            position, move = history.positions[first], history.moves[first]
            line = f"{number}. {self._instruction(first, last)}"
            if move != DRAW and not self.has_suits:
                line += f" ({moves.whereabouts(history.rules, position, move, self.name)})"
            lines.append(line)
        return "\n".join(lines)

    def _instruction(self, first: int, last: int) -> str:
        if last - first > 1:
            return moves.DO_DRAWS(last - first)
        position, move = self.history.positions[first], self.history.moves[first]
        return moves.instruction(self.history.rules, position, move, self.name)
