"""The deals that the boot script can show before Python comes: first games, and dailies."""

from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random

from game.deals.deal import Origin
from game.deals.dealer import daily_deal, levels_of, new_deal
from game.rules.base import Rules
from game.rules.games import GAMES, variants
from tools.build.files import remembered

FOR_A_NEWCOMER, FOR_OTHERS = 48, 8  # others: each other level or set of rules
FIRST_DAILY, DAYS = date(2026, 10, 1), 4 * 365


def first_deals() -> object:
    return _cached(_first_deals)


def dailies() -> object:
    return _cached(_dailies)


def _cached(make: Callable[[], object]) -> object:
    return remembered(make, [Path(__file__)])


def _first_deals() -> object:
    return {name: {rules.text: _by_level(rules) for rules in variants(name)} for name in GAMES}


def _by_level(rules: Rules) -> dict[str, object]:
    rng, lists = Random(f"openings of {rules}"), dict[str, object]()
    for level in dict.fromkeys((Origin.WINNABLE, *levels_of(rules))):
        count = FOR_A_NEWCOMER if level is Origin.EASY else FOR_OTHERS
        lists[level] = [new_deal(rules, level, rng).number for _ in range(count)]
    return lists


def _dailies() -> object:
    days = [FIRST_DAILY + timedelta(offset) for offset in range(DAYS)]
    numbers = {name: [daily_deal(name, day).number for day in days] for name in GAMES}
    return {"first": FIRST_DAILY.isoformat(), **numbers}
