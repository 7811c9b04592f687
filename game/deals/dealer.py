"""Deals picked for the player: by level, or by date."""

from binascii import crc32
from datetime import date
from itertools import count
from random import Random

from game.deals.deal import Deal, Kind, numbered_deal
from game.deals.numbers import NUMBERS
from game.rules.games import GAMES
from game.solve.difficulty import is_in_band
from game.solve.games import SOLVERS, make_solver


def is_winnable(game: str, deal: Deal) -> bool:
    """True only once a solution has been replayed through the rules."""
    start = GAMES[game].start(deal.deck)
    return make_solver(GAMES[game], start).solution(start) is not None


def new_deal(game: str, level: Kind, chance: Random) -> Deal:
    solver = SOLVERS[game]
    band = solver.bands.get(level)
    while True:
        deal = numbered_deal(chance.choice(NUMBERS), level)
        if level is Kind.RANDOM:
            return deal
        suits_level = band is None or is_in_band(solver, GAMES[game].start(deal.deck), band)
        if suits_level and is_winnable(game, deal):
            return deal


def daily_deal(game: str, day: date) -> Deal:
    """Depends on nothing but the date and exact verdicts, so no release can change it."""
    checksums = (crc32(f"{game} {day.isoformat()} {attempt}".encode()) for attempt in count())
    deals = (numbered_deal(NUMBERS[each % len(NUMBERS)], Kind.DAILY, day) for each in checksums)
    return next(deal for deal in deals if is_winnable(game, deal))
