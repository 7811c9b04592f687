"""Deal numbers and days. Deal N is the deck of FreeCell game N, and means those cards for ever."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.deals.inputs import DealError
from game.rules import ORDERED_DECK, Deck
from game.text.deals import NOT_A_DATE, NOT_A_NUMBER, SEVERAL_NUMBERS
from game.text.language import quoted
from game.text.notices import NOT_A_RESULT

NUMBERS = range(1, 2**31)
WHOLE_NUMBER = r"\+?0*([0-9]{1,10}|[0-9]{1,3}(?:[,' _][0-9]{3}){1,3})(?:\.0{0,2})?"
# "617 618" may be two deals. "1 000 000" cannot be, since no number begins with 0.
SPACED_NUMBERS = r"[0-9]+(?:,? +[1-9][0-9]*)+"


class Congruence(NamedTuple):
    multiplier: int
    increment: int
    modulus: int


SHUFFLE = Congruence(214013, 2531011, 2**31)  # a change would alter every numbered deal


def numbered_deck(number: int) -> Deck:
    if number not in NUMBERS:
        raise ValueError(number)
    left = list(ORDERED_DECK)
    dealt = []
    state = number
    while left:
        state = (SHUFFLE.multiplier * state + SHUFFLE.increment) % SHUFFLE.modulus
        index = (state >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)


def read_number(text: str) -> int:
    text = text.strip()
    if re.fullmatch(SPACED_NUMBERS, text):
        raise DealError(SEVERAL_NUMBERS(text=quoted(text)))
    whole = re.fullmatch(WHOLE_NUMBER, text)
    if whole and (number := int(re.sub("[^0-9]", "", whole[1]))) in NUMBERS:
        return number
    raise DealError(NOT_A_NUMBER(first=NUMBERS[0], last=NUMBERS[-1]))


def read_beat(text: str) -> int:
    """A friend's moves or score, from the link of a shared win."""
    if not (text.isdecimal() and len(text) <= 6 and int(text)):
        raise DealError(NOT_A_RESULT(value=quoted(text)))
    return int(text)


def read_day(text: str, today: date) -> date:
    if text.lower() == "today":
        return today
    # Not `strptime`, which would add `calendar` and `locale` to the start of every daily link.
    if parts := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    raise DealError(NOT_A_DATE(text=quoted(text)))
