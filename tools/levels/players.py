"""The players that only grade deals. The careless one is in tools/bench/players.py."""

from functools import lru_cache, partial
from math import inf
from random import Random

from game.coach.base import Sight, sight_of
from game.coach.runs import Run, Survey
from game.coach.terms import terms_of
from game.rules import DRAW, Move, Position, Rules
from tools.bench.players import Chooser, careless

CHANCE_OF_PASSING = 1 / 8  # that the explorer draws although it could remove a card
NOISE = 800  # the most that is added at random to a rating, so a close call can go either way

# What a careful player looks for at the end of a run, as weights for the coach's terms.
Style = dict[str, int]
LONG_RUNS: Style = {
    "length": 1000,
    "turned_up": 1000,
    "blocked": -100,
    "final_chances": 10,
    "earlier_chances": 10,
    "next_run": 5,
}
DIGGING_FOR_PEAKS: Style = {
    "length": 1000,
    "turned_up": 1600,
    "blocked": -100,
    "under_turned_up": -50,
    "half_freed": 100,
    "next_in_line": 100,
    "ranks_shown": 200,
}
COUNTING_CARDS: Style = {
    "length": 1000,
    "turned_up": 1000,
    "final_chances": 20,
    "awkwardness": -30,
    "blocked_awkwardness": -15,
    "surplus": -15,
}
MANY_RANKS_ON_SHOW: Style = {
    "length": 1000,
    "turned_up": 3000,
    "blocked": -200,
    "ranks_shown": 200,
    "links": 100,
    "starters": 30,
}
STYLES = (LONG_RUNS, DIGGING_FOR_PEAKS, COUNTING_CARDS, MANY_RANKS_ON_SHOW)


def careful(style: Style, rules: Rules, _: Position, rng: Random) -> Chooser:
    """Plays TriPeaks as the coach does, but rates runs by a style and not by the coach's network.

    The weights are shaken for each game, so that one lucky line does not make a deal look fair.
    """
    weights = {term: weight * rng.uniform(0.5, 1.5) for term, weight in style.items()}

    def choose(position: Position) -> Move:
        moves = list(rules.legal_moves(position))
        if len(moves) == 1:
            return moves[0]

        def rating(option: tuple[Run, dict[str, int]]) -> float:
            run, terms = option
            if not run.left:
                return inf
            if not position.stock and not run.turned_up:
                return -inf
            rated = sum(weight * terms[term] for term, weight in weights.items())
            return rated + NOISE * rng.random()

        # The order of the buried cards changes no term, and without it more games share a sight.
        sight = sight_of(rules, position)
        sight = sight._replace(waste=(*sorted(sight.waste[:-1]), sight.waste[-1]))
        best, _ = max(_runs_with_terms(rules, sight), key=rating)
        return best.move

    return choose


@lru_cache(maxsize=1000)  # the games of one deal meet the same positions again and again
def _runs_with_terms(rules: Rules, sight: Sight) -> list[tuple[Run, dict[str, int]]]:
    survey = Survey(rules, sight)
    return [(run, terms_of(survey, run)) for run in survey.runs()]


CAREFUL_PLAYERS = [partial(careful, style) for style in STYLES]


def explorer(rules: Rules, start: Position, rng: Random) -> Chooser:
    """Careless, but now and then it draws although a card fits, so any win is within its reach."""
    choose = careless(rules, start, rng)
    return lambda now: (
        DRAW if rng.random() < CHANCE_OF_PASSING and rules.is_legal(now, DRAW) else choose(now)
    )
