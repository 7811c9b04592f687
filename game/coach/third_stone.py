"""What earns a win its third stone: a short game, or a good score where the rules play for score.

About a third of the coach's wins reach each figure. Stones are worked out afresh from the stored
results, so a stricter figure would take away stones that players have earned.
"""

from game.measures import MOVES, SCORE, measure_of
from game.rules import CLASSIC, Rules

WORDS_THAT_CHANGE_NO_MOVE = {"open", "points", "streaks"}

# By game and the other house rules: the moves of a short game, and a good score.
THIRD_STONE = {
    "tripeaks": {"classic": (45, 20_500), "no-wrap": (46, 19_500)},
    "pyramid": {
        "classic": (61, 1275),
        "strict": (65, 1275),
        "two-piles": (43, 1280),
        "strict,two-piles": (46, 1285),
        "passes-3": (59, 1270),
        "passes-3,strict": (62, 1275),
        "passes-3,two-piles": (43, 1280),
        "passes-3,strict,two-piles": (45, 1285),
        "passes-2": (54, 1270),
        "passes-2,strict": (56, 1275),
        "passes-2,two-piles": (40, 1280),
        "passes-2,strict,two-piles": (41, 1285),
        "passes-1": (39, 1265),
        "passes-1,strict": (40, 1265),
        "passes-1,two-piles": (32, 1275),
        "passes-1,strict,two-piles": (33, 1275),
    },
}


def short_game(rules: Rules) -> int:
    """The most moves that earn the third stone."""
    return _figures(rules)[0]


def good_score(rules: Rules) -> int:
    """The lowest score that earns the third stone, under rules that play for score."""
    return _figures(rules)[1]


def stone_figure(rules: Rules, par: int | None) -> int:
    """The moves or score that earn the third stone. Par always does, even on a hard deal."""
    measure = measure_of(rules)
    usual = {MOVES: short_game, SCORE: good_score}[measure](rules)
    return par if par and measure.lead(par, usual) < 0 else usual


def _figures(rules: Rules) -> tuple[int, int]:
    words = sorted(rules.words - WORDS_THAT_CHANGE_NO_MOVE)
    return THIRD_STONE[rules.name][",".join(words) or CLASSIC]
