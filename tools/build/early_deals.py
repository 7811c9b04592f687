"""The deals that the boot script can show before Python comes: first games, and dailies."""

from datetime import date, timedelta
from pathlib import Path

from game.deals.deal import Origin
from game.deals.dealer import daily_deal, levels_of, next_deal
from game.records.settings import LEVEL_NAMES, Settings
from game.records.store import Store
from game.rules.base import Rules
from game.rules.games import GAMES, variants
from game.rules.tripeaks import TRIPEAKS
from tools.build.files import remembered
from tools.harness.memory_storage import MemoryStorage

FOR_A_NEWCOMER, FOR_OTHERS = 48, 8  # how many Easy deals, and how many of any other level
FIRST_DAILY, DAYS = date(2026, 10, 1), 4 * 365


def first_deals() -> object:
    """Deal numbers by game, rules and level. Repeated lists compress to almost nothing."""
    return {name: {rules.text: _by_level(rules) for rules in variants(name)} for name in GAMES}


def _by_level(rules: Rules) -> dict[str, object]:
    lists = dict[str, object]()
    for level in (Origin.WINNABLE, *levels_of(rules)):
        count = FOR_A_NEWCOMER if level is Origin.EASY else FOR_OTHERS
        lists[level] = [next_deal(rules, level, turn).number for turn in range(1, count + 1)]
    return lists


def wanted_levels() -> object:
    """A new deal's level, by the link's level, the game's own and the general one ("" if unset).

    It is asked under rules that have every level. A rulebook says what each becomes under its own.
    """
    values = ("", *LEVEL_NAMES)
    return {
        linked: {own: {usual: _wanted(linked, own, usual) for usual in values} for own in values}
        for linked in values
    }


def _wanted(linked: str, own: str, usual: str) -> dict[str, Origin]:
    settings = Settings(Store(MemoryStorage()), {})
    for name, value in ((f"level-{TRIPEAKS.name}", own), ("level", usual)):
        if value:
            settings.choose(name, value)
    settings.for_this_visit = {"level": linked} if linked else {}
    return {
        "first": settings.level(TRIPEAKS, is_first_game=True),
        "later": settings.level(TRIPEAKS),
    }


def dailies() -> object:
    return remembered(_dailies, [Path(__file__)])


def _dailies() -> object:
    days = [FIRST_DAILY + timedelta(offset) for offset in range(DAYS)]
    numbers = {name: [daily_deal(name, day).number for day in days] for name in GAMES}
    return {"first": FIRST_DAILY.isoformat(), **numbers}
