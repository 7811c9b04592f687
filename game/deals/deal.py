"""A deck, with where it came from."""

from datetime import date
from enum import StrEnum
from typing import Literal, NamedTuple

from game.deals.numbers import numbered_deck
from game.rules.deck import Deck

Form = Literal["cards", "deal", "daily"]
DEAL_PARAMETERS: tuple[Form, ...] = ("cards", "deal", "daily")  # in a link, each beats the next


class Origin(StrEnum):
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"
    DAILY = "daily"
    CHOSEN = "chosen"  # by number, by link or by its cards


LEVELS = (Origin.WINNABLE, Origin.EASY, Origin.MEDIUM, Origin.HARD, Origin.RANDOM)


class Deal(NamedTuple):
    deck: Deck
    number: int | None = None  # None for typed cards
    origin: Origin = Origin.CHOSEN
    day: date | None = None  # of a daily deal


def numbered_deal(number: int, origin: Origin = Origin.CHOSEN, day: date | None = None) -> Deal:
    return Deal(numbered_deck(number), number, origin, day)
