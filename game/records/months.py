"""The badges that a month earns by its days that count."""

from datetime import date, timedelta
from itertools import takewhile

from game.records.cairn import Cairn

BADGES = ("bronze", "silver", "gold")
LONGEST_MONTH = 31


def month_of(day: date) -> list[date]:
    """Every day of that day's month."""
    first = day.replace(day=1)
    days = (first + timedelta(offset) for offset in range(LONGEST_MONTH))
    return list(takewhile(lambda each: each.month == first.month, days))


def days_for_badges(day: date) -> dict[str, int]:
    """How many days each badge takes in that day's month."""
    return dict(zip(BADGES, (10, 20, len(month_of(day))), strict=True))


def days_counted(cairn: Cairn, day: date) -> int:
    """How many days count in that day's month."""
    return sum(map(cairn.counts, month_of(day)))
