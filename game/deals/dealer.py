"""Deals picked for the player: by level, or by date."""

from binascii import crc32
from collections.abc import Generator
from datetime import date
from itertools import count, islice
from random import Random

from game.coach.levels import suits_level
from game.deals.deal import LEVELS, Deal, Origin, numbered_deal
from game.deals.numbers import NUMBERS
from game.rules.base import Rules
from game.rules.games import GAMES
from game.rules.position import Position
from game.solve.games import make_solver
from game.solve.steps import finish

EASIER_OR_SCORING = {"open", "points", "streaks"}  # house rules that keep Classic's levels
MOST_SEARCH_STEPS = 400  # under limited passes, another deal is quicker than a long proof


def is_winnable(rules: Rules, deal: Deal) -> bool:
    """True only once a solution has been replayed through the rules."""
    start = deal.start(rules)
    return make_solver(rules, start).solution(start) is not None


def levels_of(rules: Rules) -> tuple[Origin, ...]:
    """The levels that the player is offered under these rules."""
    if rules.words <= EASIER_OR_SCORING:
        return (Origin.EASY, Origin.MEDIUM, Origin.HARD, Origin.RANDOM)
    return (Origin.WINNABLE, Origin.RANDOM)


def level_under(rules: Rules, wanted: Origin) -> Origin:
    """The wanted level if these rules have it, or else Winnable, which suits any rules."""
    return wanted if wanted in levels_of(rules) else Origin.WINNABLE


def next_deal(rules: Rules, level: Origin, turn: int) -> Deal:
    """The deal for one turn of a counter that goes up by one for each New Game."""
    return new_deal(rules, level, Random(turn))


def search_deal(rules: Rules, level: Origin, rng: Random) -> Generator[None, None, Deal]:
    """Yields between short steps."""
    if level not in LEVELS:
        raise ValueError(f"{level} is not a level.")
    level = level_under(rules, level)
    while True:
        deal = numbered_deal(rng.choice(NUMBERS), level)
        if level is Origin.RANDOM:
            return deal
        start = deal.start(rules)
        suits = level is Origin.WINNABLE or (yield from suits_level(rules, start, level))
        if suits and (yield from _is_soon_won(rules, start)):
            return deal
        yield


def new_deal(rules: Rules, level: Origin, rng: Random) -> Deal:
    return finish(search_deal(rules, level, rng))


def _is_soon_won(rules: Rules, start: Position) -> Generator[None, None, bool]:
    yield
    solver = make_solver(rules, start)
    yield from islice(solver.search(start), MOST_SEARCH_STEPS)
    return bool(solver.verdict(start)) and solver.solution(start) is not None


def daily_deal(game: str, day: date) -> Deal:
    """Depends on nothing but the date and exact verdicts, so no release can change it."""
    checksums = (crc32(f"{game} {day.isoformat()} {attempt}".encode()) for attempt in count())
    deals = (numbered_deal(NUMBERS[each % len(NUMBERS)], Origin.DAILY, day) for each in checksums)
    return next(deal for deal in deals if is_winnable(GAMES[game], deal))
