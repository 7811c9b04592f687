"""The storage of someone who has played for a long time, up to a given day."""

from datetime import datetime, timedelta
from random import Random

from game.deals.deal import LEVELS, Origin
from game.records.result import Result
from game.rules.games import GAMES, read_rules
from tests.support.sessions import command, deal

GAMES_PLAYED = 1800
DAILIES = 45


def veteran_storage(today):
    session, rng = deal("pyramid", 7, rules="passes-3,strict,two-piles"), Random(1)
    command(session, "draw")
    command(deal("tripeaks", 2_147_483_647, session.storage), "draw")

    def note(name, rules, origin, days_ago, *, wins):
        day = today - timedelta(days_ago)
        time = int(datetime(day.year, day.month, day.day, 9).timestamp() * 1000)
        moves = rng.randint(42, 50) if rng.random() < wins else None
        helped = bool(moves) and rng.random() < 0.3
        result = Result(
            rules, origin, time, moves, None if helped else moves, par=40, run=rng.randint(3, 14)
        )
        daily = day if origin is Origin.DAILY else None
        session.results.note(name, result._replace(day=daily))

    for number in range(GAMES_PLAYED):
        note(f"{number:012x}", GAMES["tripeaks"], rng.choice(LEVELS), number // 5, wins=0.6)
    for days_ago in range(1, DAILIES):
        note(f"d{days_ago:011x}", GAMES["tripeaks"], Origin.DAILY, days_ago, wins=0.85)
    note("streaks", read_rules("tripeaks", "no-wrap,open,streaks"), Origin.WINNABLE, 3, wins=1)
    return session.storage
