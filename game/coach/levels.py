"""How hard a Classic deal is, and what counts as a short game."""

from collections.abc import Generator
from random import Random

from game.coach.simple import simple_player_wins
from game.coach.tripeaks import coach_move
from game.rules.base import Rules
from game.rules.deck import deck_text
from game.rules.position import Position

TRIALS = 30
# For each level, how many of those games the simple player may win.
BANDS = {
    "tripeaks": {"easy": range(20, 31), "medium": range(7, 16), "hard": range(3)},
    "pyramid": {"easy": range(30, 31), "medium": range(4, 11), "hard": range(3)},
}
FAIR_LEVELS = {"tripeaks": ("easy", "medium"), "pyramid": ()}  # the coach must win these

# Each is the nearest to a third of the coach's wins.
SHORT_TRIPEAKS = {
    **dict.fromkeys(("classic", "open", "streaks", "open,streaks"), 45),
    **dict.fromkeys(("no-wrap", "no-wrap,open", "no-wrap,streaks", "no-wrap,open,streaks"), 46),
}
SHORT_PYRAMID = {
    "classic": 61,
    "strict": 65,
    "two-piles": 43,
    "strict,two-piles": 46,
    "passes-3": 59,
    "passes-3,strict": 62,
    "passes-3,two-piles": 43,
    "passes-3,strict,two-piles": 45,
    "passes-2": 54,
    "passes-2,strict": 56,
    "passes-2,two-piles": 40,
    "passes-2,strict,two-piles": 41,
    "passes-1": 39,
    "passes-1,strict": 40,
    "passes-1,two-piles": 32,
    "passes-1,strict,two-piles": 33,
}
SHORT_GAMES = {"tripeaks": SHORT_TRIPEAKS, "pyramid": SHORT_PYRAMID}
GOOD_SCORES = {"tripeaks": 19_000, "pyramid": 1_275}


def short_game(rules: Rules) -> int:
    """The most moves that earn the third stone."""
    return SHORT_GAMES[rules.name][",".join(sorted(rules.words - {"points"})) or "classic"]


def good_score(rules: Rules) -> int:
    """The lowest score that earns the third stone, under rules that play for score."""
    return GOOD_SCORES[rules.name]


def suits_level(rules: Rules, start: Position, level: str) -> Generator[None, None, bool]:
    """Yields between short steps. A deal that suits a level may still be unwinnable."""
    if not _is_in_band(rules, start, BANDS[rules.name][level]):
        return False
    if level not in FAIR_LEVELS[rules.name]:
        return True
    position = start
    while move := coach_move(rules, position):
        position = rules.play(position, move)
        yield
    return not position.cards_left


def _is_in_band(rules: Rules, start: Position, band: range) -> bool:
    """Seeded by the cards, so a deal always has the same level. Stops once the answer is sure."""
    rng = Random(int(deck_text(start.stock, ""), 36))
    wins = 0
    for still_to_play in reversed(range(TRIALS)):
        wins += simple_player_wins(rules, start, rng)
        if wins >= band.stop or wins + still_to_play < band.start:
            return False
        if wins in band and wins + still_to_play in band:
            break
    return True
