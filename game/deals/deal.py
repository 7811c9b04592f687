"""What a game starts from."""

from datetime import date
from enum import StrEnum
from typing import Literal, NamedTuple

from game.deals.numbers import numbered_deck
from game.rules import CLEAR, Deck, Goal, Position, Rules, deck_text
from game.rules.notation import position_text
from game.text import labels, results

Form = Literal["cards", "deal", "daily", "puzzle"]
# In a link, each beats the next.
DEAL_PARAMETERS: tuple[Form, ...] = ("cards", "deal", "daily", "puzzle")


class Origin(StrEnum):
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"
    DAILY = "daily"
    PUZZLE = "puzzle"
    CHOSEN = "chosen"  # by number, by link or by its cards


LEVELS = (Origin.WINNABLE, Origin.EASY, Origin.MEDIUM, Origin.HARD, Origin.RANDOM)


class Deal(NamedTuple):
    """The cards that a game starts with, its goal, and where they came from."""

    cards: Deck | Position  # a whole deck, or a game that is half played
    number: int | None = None  # of a numbered deal
    origin: Origin = Origin.CHOSEN
    day: date | None = None  # of a daily deal or a daily puzzle
    goal: Goal = CLEAR
    puzzle: int | None = None  # its number in the book

    @property
    def is_whole(self) -> bool:
        return not isinstance(self.cards, Position)

    @property
    def is_puzzle(self) -> bool:
        return self.origin is Origin.PUZZLE

    @property
    def shows_stock(self) -> bool:
        """Whether the whole stock lies face up, so that nothing is left to luck."""
        return self.is_puzzle

    @property
    def text(self) -> str:
        cards = self.cards
        return position_text(cards) if isinstance(cards, Position) else deck_text(cards)

    @property
    def label(self) -> str:
        """A puzzle's name, or the deal's number with its level or day."""
        if self.is_puzzle:
            return results.puzzle_name(self.puzzle, self.day)
        origin = "" if self.origin is Origin.CHOSEN else labels.origin(self.origin, self.day)
        return labels.dotted(labels.deal_name(self.number), origin)

    def is_ahead_of(self, today: date) -> bool:
        """Whether it belongs to a day that is still to come."""
        return self.day is not None and self.day > today

    def start(self, rules: Rules) -> Position:
        return self.cards if isinstance(self.cards, Position) else rules.start(self.cards)


def numbered_deal(number: int, origin: Origin = Origin.CHOSEN, day: date | None = None) -> Deal:
    return Deal(numbered_deck(number), number, origin, day)
