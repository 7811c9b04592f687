"""A line shown on the table without touching the game: a review, or a solution."""

from abc import ABC, abstractmethod
from collections.abc import Container
from itertools import groupby, pairwise

from game.deals.deal import Deal
from game.play.change import Change, Message, Task, Transition, announce
from game.play.history import History
from game.rules import DRAW, Card, Move, Place
from game.text import coaching, moves, places
from game.text.cards import card_name, rank_name
from game.text.language import sentences


class Replay(ABC):
    is_running = False  # advancing by itself
    is_winnable: bool | None = None  # the live verdict after the captioned move; None hides it
    unknown: frozenset[Card] = frozenset()  # the stand-ins for cards that nobody has seen
    asked: Place | None = None  # where a stand-in has turned up, so its rank is asked for
    named: Move = ()  # other cards that the caption mentions
    deal: Deal | None = None  # if it shows other cards than the game's, and all are known
    task: Task | None = None  # a search to run between inputs while it is on the table

    def __init__(self, history: History, *, has_suits: bool = True) -> None:
        self.history = history
        self.has_suits = has_suits  # typed ranks get made-up ones, which must not be shown

    @abstractmethod
    def caption(self) -> str: ...

    @property
    @abstractmethod
    def marked(self) -> Move:
        """The move that is recommended here."""

    @abstractmethod
    def tap(self, place: Place) -> Change: ...

    def press(self, action: str, value: str) -> "Change | Replay":
        """One of its own buttons was pressed. A replay that it returns takes its place."""
        return Change()

    @property
    def stops(self) -> list[int]:
        """The steps at which Previous and Next halt."""
        return list(range(len(self.history.moves) + 1))

    def can_step(self, direction: int) -> bool:
        return self.history.cursor != self.stops[-1 if direction > 0 else 0]

    def step(self, direction: int) -> Change:
        if not self.can_step(direction):
            return Change()
        stops = self.stops
        return self.go_to(stops[stops.index(self.history.cursor) + direction])

    def go_to(self, step: int) -> Change:
        before, transition = self.history.position, Transition.BACK
        if step > self.history.cursor:
            transition = Transition.FORWARD
        self.history.go_to(step)
        self.is_running = self.is_running and step != self.stops[-1]
        return Change(self.announcement(), transition, before)

    def announcement(self) -> Message:
        """Tells a screen reader where the marked cards are."""
        history = self.history
        return Message(
            "", moves.whereabouts(history.rules, history.position, self.marked, self.name)
        )

    def name(self, card: Card) -> str:
        if card in self.unknown:
            return places.UNKNOWN_CARD()
        return card_name(card) if self.has_suits else rank_name(card.rank)

    def in_words(self, move: Move) -> str:
        return moves.instruction(self.history.rules, self.history.position, move, self.name)


class Solution(Replay):
    """A line to follow step by step, from where its history stands. A run of draws is one step."""

    has_whole_line = True  # a led game may know only its next move
    possible_ranks: Container[int] = ()  # of the card that it asks about

    def __init__(
        self, history: History, *, has_suits: bool = True, lead: str = "", ending: str = ""
    ) -> None:
        super().__init__(history, has_suits=has_suits)
        self._begin(lead, ending)

    def _begin(self, lead: str, ending: str) -> None:
        """Divides the history's remaining moves into steps, with words for the first and last."""
        history = self.history
        self._lead, self._ending = lead, ending or coaching.THAT_WINS()
        self.is_winnable = history.goal.is_reached(
            history.rules, history.positions[0], history.positions[-1]
        )
        self._stops = [history.cursor]
        for text, run in groupby(history.texts[history.cursor :]):
            count = len(list(run))
            self._stops += [self._stops[-1] + count] if text == "draw" else [self._stops[-1] + 1]

    @property
    def stops(self) -> list[int]:
        return self._stops

    @property
    def marked(self) -> Move:
        return self.history.next_move or ()

    def tap(self, place: Place) -> Change:
        return announce(coaching.ONLY_WATCHING())

    def caption(self) -> str:
        done, total = self._stops.index(self.history.cursor), len(self._stops) - 1
        if done == total:
            return self._ending
        move = self._instruction(*self._stops[done : done + 2])
        step = coaching.SOLUTION_STEP(number=done + 1, total=total, move=move)
        return sentences("" if done else self._lead, step)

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
        history = self.history
        return moves.instruction(
            history.rules, history.positions[first], history.moves[first], self.name
        )
