"""Deals picked for the player: by level, from lists that tools/levels graded ahead, or by date."""

from binascii import crc32
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import accumulate, count

from game.coach.third_stone import WORDS_THAT_CHANGE_NO_MOVE
from game.deals.deal import Deal, Origin, numbered_deal
from game.deals.lists import read_list
from game.deals.numbers import NUMBERS
from game.rules import GAMES, Rules
from game.rules.pyramid import RESETS
from game.solve.games import make_solver

STRIDE = 1_327_217_909  # a prime, so stepping by it visits all of a list before any repeat


def levels_of(rules: Rules) -> tuple[Origin, ...]:
    """The levels that the player is offered under these rules."""
    if rules.words <= WORDS_THAT_CHANGE_NO_MOVE:
        return (Origin.EASY, Origin.MEDIUM, Origin.HARD, Origin.RANDOM)
    return (Origin.WINNABLE, Origin.RANDOM)


def level_under(rules: Rules, wanted: Origin) -> Origin:
    """The wanted level if these rules have it, or else Winnable, which suits any rules."""
    return wanted if wanted in levels_of(rules) else Origin.WINNABLE


def next_deal(rules: Rules, level: Origin, turn: int) -> Deal:
    """The deal for one turn of a counter that goes up by one with each New Game."""
    level = level_under(rules, level)
    numbers = NUMBERS if level is Origin.RANDOM else listed_numbers(list_name(rules, level))
    return numbered_deal(numbers[turn * STRIDE % len(numbers)], level)


def list_name(rules: Rules, level: Origin) -> str:
    """The name of a list's file.

    Rules with as many passes share one Winnable list, made under the strictest of them.
    """
    return "-".join([rules.name, level, *rules.words.intersection(RESETS)])


@cache
def listed_numbers(name: str) -> Sequence[int]:
    """The deal numbers in a list. Each line of its file is the gap from one to the next."""
    return list(accumulate(map(int, read_list(name))))


def daily_deal(game: str, day: date) -> Deal:
    """The deal of this day. It depends only on the date and exact verdicts, so never changes."""
    checksums = (crc32(f"{game} {day.isoformat()} {attempt}".encode()) for attempt in count())
    deals = (numbered_deal(NUMBERS[each % len(NUMBERS)], Origin.DAILY, day) for each in checksums)
    return next(deal for deal in deals if is_winnable(GAMES[game], deal))


def is_winnable(rules: Rules, deal: Deal) -> bool:
    """Whether a solution is found, and wins when it is replayed through the rules."""
    start = deal.start(rules)
    return make_solver(rules, start).solution(start) is not None
