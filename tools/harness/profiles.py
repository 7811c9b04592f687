"""What a keen player has stored after years of play, for tests and benchmarks."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import cycle, product
from random import Random

from game.deals.deal import LEVELS, Origin, numbered_deal
from game.deals.puzzles import BOOK_SIZE
from game.play.game import Game
from game.records.help import HELP, Helped, help_record
from game.records.puzzles import CHALLENGE_PROGRESS, PUZZLE_PROGRESS, Progress
from game.records.result import Result, result_record
from game.records.results import RESULT
from game.records.saves import Saves
from game.records.store import Store
from game.rules import GAMES, Outcome, Rules
from game.session.cleanup import KEPT_GIVEN_UP
from tools.harness.memory_storage import MemoryStorage

TEN_YEARS = 3650
OTHER_GAMES_A_DAY = 3
SHARE_WON, SHARE_HELPED = 0.7, 0.2
MOVES_BEFORE_GIVING_UP = 40


def years_of_play(now: datetime, days: int = TEN_YEARS) -> dict[str, str]:
    """The storage's items after so many days, of which the last is the day before `now`.

    Each day has its four tasks done, and three other games. Both books are solved, and Earlier
    games is full. No game is on a table. Ten years take about 3.3 million characters.
    """
    storage, rng = MemoryStorage(), Random(days)
    store = Store(storage)
    for ago in range(days, 0, -1):
        _add_day(store, now - timedelta(ago), rng)
    for name, number in product(GAMES, range(1, BOOK_SIZE + 1)):
        store.write(f"{PUZZLE_PROGRESS}{name}-{number}", _progress(rng)._asdict())
    helped_games = int(days * OTHER_GAMES_A_DAY * SHARE_HELPED / len(GAMES))
    for name in GAMES:
        checksums = frozenset(_checksum(rng) for _ in range(helped_games))
        store.write(HELP + name, help_record(Helped(checksums)))
    for hours_ago, game in enumerate(_given_up_games(rng), start=24):
        time = _milliseconds(now - timedelta(hours=hours_ago))
        Saves(store).save(game, time)
        store.write(RESULT + game.id, result_record(Result(game.rules, game.deal.origin, time)))
    return storage.items


def _add_day(store: Store, moment: datetime, rng: Random) -> None:
    day, time = moment.date(), _milliseconds(moment)
    results = [_win(rules, Origin.DAILY, time, rng, day) for rules in GAMES.values()]
    for rules in rng.choices(list(GAMES.values()), k=OTHER_GAMES_A_DAY):
        level, is_won = rng.choice(LEVELS), rng.random() < SHARE_WON
        results.append(_win(rules, level, time, rng) if is_won else Result(rules, level, time))
    for result in results:
        store.write(RESULT + _new_id(rng), result_record(result))
    for kind in (PUZZLE_PROGRESS, CHALLENGE_PROGRESS):
        store.write(f"{kind}{day}", _progress(rng)._asdict())


def _win(rules: Rules, origin: Origin, time: int, rng: Random, day: date | None = None) -> Result:
    par = rng.randrange(35, 55)
    moves = par + rng.randrange(1, 25)
    unaided = None if rng.random() < SHARE_HELPED else moves
    run = rng.randrange(3, 15) if rules.has_runs else None
    return Result(rules, origin, time, moves, unaided, par, day, run=run, pile=_checksum(rng))


def _progress(rng: Random) -> Progress:
    return Progress(solved=True, helped=rng.random() < SHARE_HELPED)


def _given_up_games(rng: Random) -> Iterator[Game]:
    for _, rules in zip(range(KEPT_GIVEN_UP), cycle(GAMES.values())):
        game = Game(_new_id(rng), rules, numbered_deal(rng.randrange(1, 10**6), Origin.RANDOM))
        game.helped, history = rng.random() < SHARE_HELPED, game.history
        while history.cursor < MOVES_BEFORE_GIVING_UP and game.outcome is Outcome.PLAYING:
            history.play(rng.choice(list(rules.legal_moves(history.position))))
        yield game


def _new_id(rng: Random) -> str:
    return f"{rng.getrandbits(48):012x}"


def _checksum(rng: Random) -> str:
    return f"{rng.getrandbits(32):08x}"


def _milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)
