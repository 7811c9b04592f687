"""A deck, with where it came from."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from game.deals.numbers import numbered_deck
from game.rules.deck import Deck


class Kind(StrEnum):
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"
    DAILY = "daily"
    CHOSEN = "chosen"  # by number, by link or by its cards


LEVELS = (Kind.WINNABLE, Kind.EASY, Kind.MEDIUM, Kind.HARD, Kind.RANDOM)


class Deal(NamedTuple):
    deck: Deck
    number: int | None = None  # None for typed cards
    kind: Kind = Kind.CHOSEN
    day: date | None = None  # of a daily deal


def numbered_deal(number: int, kind: Kind = Kind.CHOSEN, day: date | None = None) -> Deal:
    return Deal(numbered_deck(number), number, kind, day)
