"""How often each level is won, and how many of the coach's wins earn the third stone."""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random

from game.coach.third_stone import good_score, short_game
from game.deals.deal import Origin
from game.deals.dealer import levels_of, next_deal
from game.rules.base import Rules
from game.rules.games import GAMES, read_rules
from game.rules.pyramid import PYRAMID
from game.rules.tripeaks import TRIPEAKS
from tools.bench.common import heading, row
from tools.bench.players import Player, careless, coach, sampler, whole_game

# Each column's game, player and number of deals. Pyramid's coach wins every deal that can be won.
JUDGES: dict[str, tuple[Rules, Player, int]] = {
    "TriPeaks, coach": (TRIPEAKS, coach, 1000),
    "TriPeaks, sampler": (TRIPEAKS, sampler, 150),
    "TriPeaks, careless": (TRIPEAKS, careless, 2000),
    "Pyramid, sampler": (PYRAMID, sampler, 300),
    "Pyramid, careless": (PYRAMID, careless, 500),
}
STONE_DEALS = 300


def report() -> None:
    with ProcessPoolExecutor() as pool:
        report_levels(pool)
        report_stones(pool)


def report_levels(pool: Executor) -> None:
    heading("Level", *(f"{name} ({deals:,} deals)" for name, (*_, deals) in JUDGES.items()))
    for level in levels_of(TRIPEAKS):
        shares = (
            len(wins(pool, player, rules, level, deals)) / deals
            for rules, player, deals in JUDGES.values()
        )
        row(level.title(), *(f"{share:.0%}" for share in shares))


def report_stones(pool: Executor) -> None:
    heading(f"Rules ({STONE_DEALS} default deals)", "The coach wins", "Third stone", "Of its wins")
    for rules in (read_rules(game, text) for game in GAMES for text in GAMES[game].presets):
        won = wins(pool, coach, rules, Origin.MEDIUM, STONE_DEALS)
        if rules.plays_for_score:
            aim = f"{good_score(rules):,} points"
            stones = sum(score >= good_score(rules) for _, score in won)
        else:
            aim = f"{short_game(rules)} moves"
            stones = sum(moves <= short_game(rules) for moves, _ in won)
        row(rules, f"{len(won) / STONE_DEALS:.0%}", aim, f"{stones / len(won):.0%}")


def wins(
    pool: Executor, player: Player, rules: Rules, level: Origin, deals: int
) -> list[tuple[int, int]]:
    games = pool.map(partial(moves_and_score, player, rules, level), range(deals), chunksize=25)
    return [won for won in games if won]


def moves_and_score(
    player: Player, rules: Rules, level: Origin, turn: int
) -> tuple[int, int] | None:
    """Of one game on the deal that New Game gives at this turn. None if it is lost."""
    start = next_deal(rules, level, turn).start(rules)
    *before, end = whole_game(player, rules, start, Random(f"{level} {turn}"))
    return None if end.cards_left else (len(before), end.score)
