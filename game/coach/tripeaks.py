"""A TriPeaks player who never peeks: it plays the first card of the best run, and looks again."""

from functools import cache
from operator import mul
from pkgutil import get_data

from game.coach.aim import Aim
from game.coach.base import sight_of
from game.coach.runs import Run, Survey
from game.coach.terms import terms_of
from game.rules import Move, Position, Rules

POINT = 1_000_000  # the unit of the network's ratings
CERTAIN = 1_000_000 * POINT  # the rating of a run that wins

Weights = list[tuple[list[int], int, int]]


def read_weights(data: bytes) -> Weights:
    """From each line, a unit's weights for the terms, its bias, and its own weight."""
    lines = data.splitlines()
    return [(unit, bias, out) for *unit, bias, out in (map(int, line.split()) for line in lines)]


@cache
def shipped_weights() -> Weights:
    """The weights that the game plays with. tools/coach learns others."""
    return read_weights(get_data(__name__, "data/weights.txt") or b"")


def certain_rating(survey: Survey, run: Run) -> int | None:
    """The rating of a run that ends the game, or None if the game may go on."""
    if not run.left:
        return CERTAIN
    if not survey.stock_size and not run.turned_up:
        return -CERTAIN - len(run.left)
    return None


def rating(survey: Survey, run: Run, weights: Weights | None = None) -> int:
    """The network's rating of a run, in whole numbers so that every platform ranks runs alike."""
    if (certain := certain_rating(survey, run)) is not None:
        return certain
    terms, units = terms_of(survey, run).values(), weights or shipped_weights()
    return sum([out * max(0, sum(map(mul, terms, unit), bias)) for unit, bias, out in units])


def aimed_rating(survey: Survey, run: Run, aim: Aim | None, weights: Weights | None = None) -> int:
    return rating(survey, run, weights) + (POINT * aim.bonus(survey, run) if aim else 0)


def best_runs(survey: Survey, weights: Weights | None = None, aim: Aim | None = None) -> list[Run]:
    """For every legal move, the best run that begins with it. The best of all comes first."""
    rated = {run: aimed_rating(survey, run, aim, weights) for run in survey.runs()}
    best: dict[Move, Run] = {}
    for run in sorted(rated, key=rated.__getitem__, reverse=True):
        best.setdefault(run.move, run)
    return list(best.values())


def coach_move(rules: Rules, position: Position, weights: Weights | None = None) -> Move | None:
    moves = list(rules.legal_moves(position)) if position.cards_left else []
    if len(moves) < 2:  # nothing to weigh
        return moves[0] if moves else None
    return best_runs(Survey(rules, sight_of(rules, position)), weights)[0].move
