"""The games that the workers play: to learn from, and to measure a win rate.

Two networks learn. The actor is the coach: it rates runs, and picks among their first moves at
random, favouring high ratings. The critic guesses the chance of a win. Moves after which that
chance rose are made likelier.
"""

from random import Random
from time import process_time
from typing import NamedTuple

import numpy as np

from game.coach.base import sight_of
from game.coach.runs import Survey
from game.coach.terms import terms_of
from game.coach.tripeaks import CERTAIN, Weights, certain_rating, coach_move
from game.deals.numbers import numbered_deck
from game.rules import DECK_SIZE, ORDERED_DECK, Move, Outcome, Position, Rules, variants
from game.rules.tripeaks import TRIPEAKS
from tools.coach.network import SHARPNESS, Array, Scaling, gradient, outputs

VARIANTS = variants(TRIPEAKS.name)
VARIANT_SHARE = 0.25  # of the games, whose house rules are picked at random; the rest are Classic
# How far a move is judged by what came long after it, and not by the next guess: TD's lambda.
ACTOR_MEMORY, CRITIC_MEMORY = 0.85, 0.7


class Turn(NamedTuple):
    """One choice of a move. The arrays have a row for each legal move, that of its best run."""

    move: Move
    inputs: Array
    surprises: Array  # 1 for the move made and 0 for the others, less the chance of each
    best_inputs: Array  # of the best run of all, by which the critic judges the position
    ending: int | None  # that run's rating, if it ends the game


class Lesson(NamedTuple):
    """What one game taught."""

    gradients: Array  # the actor's, then the critic's
    won: bool
    cpu_seconds: float


def take_turn(actor: Array, scaling: Scaling, rules: Rules, now: Position, rng: Random) -> Turn:
    """Picks a move at random. Each is as good as the best run that begins with it."""
    survey = Survey(rules, sight_of(rules, now))
    runs = list(survey.runs())
    terms = np.array([list(terms_of(survey, run).values()) for run in runs], dtype=float)
    inputs = scaling.inputs(terms)
    endings = [certain_rating(survey, run) for run in runs]
    ratings = [
        SHARPNESS * output if ending is None else ending
        for output, ending in zip(outputs(actor, inputs).tolist(), endings, strict=True)
    ]
    best: dict[Move, int] = {}
    for row in sorted(range(len(runs)), key=ratings.__getitem__, reverse=True):
        best.setdefault(runs[row].move, row)
    rows = list(best.values())
    odds = np.exp([ratings[row] - ratings[rows[0]] for row in rows])
    [chosen] = rng.choices(rows, odds.tolist())
    surprises = np.equal(rows, chosen) - odds / odds.sum()
    surprises *= [endings[row] is None for row in rows]  # the network did not rate the others
    return Turn(runs[chosen].move, inputs[rows], surprises, inputs[rows[0]], endings[rows[0]])


def self_play(actor: Array, scaling: Scaling, seed: str) -> tuple[list[Turn], bool]:
    """The turns of one game on a shuffled deck, and whether it was won."""
    rng = Random(seed)
    rules = rng.choice(VARIANTS) if rng.random() < VARIANT_SHARE else TRIPEAKS
    position = rules.start(tuple(rng.sample(ORDERED_DECK, DECK_SIZE)))
    turns = []
    while rules.outcome(position) is Outcome.PLAYING:
        turns.append(take_turn(actor, scaling, rules, position, rng))
        position = rules.after(position, turns[-1].move)
    return turns, rules.outcome(position) is Outcome.WON


def lesson(networks: Array, scaling: Scaling, seed: str) -> Lesson:
    """Plays one game, and works out how both networks should change."""
    began = process_time()
    actor, critic = networks
    turns, won = self_play(actor, scaling, seed)

    judged = np.array([turn.best_inputs for turn in turns])
    is_open = np.array([turn.ending is None for turn in turns])
    chances = (1 + np.tanh(outputs(critic, judged) / 2)) / 2  # the logistic curve
    guesses = np.where(is_open, chances, [turn.ending == CERTAIN for turn in turns])
    errors = is_open * (hindsight(guesses, won, CRITIC_MEMORY) - guesses)

    gains = hindsight(guesses, won, ACTOR_MEMORY) - guesses
    pushes = np.concatenate([turn.surprises * gains[index] for index, turn in enumerate(turns)])
    choices = np.vstack([turn.inputs for turn in turns])
    gradients = np.stack([gradient(actor, choices, pushes), gradient(critic, judged, errors)])
    return Lesson(gradients, won, process_time() - began)


def hindsight(guesses: Array, won: bool, memory: float) -> Array:
    """For each turn, the chance of a win as it looked later: a blend of guesses and the result."""
    blends = [float(won)]
    for guess in guesses[:0:-1]:
        blends.append(memory * blends[-1] + (1 - memory) * guess)
    return np.array(blends[::-1])


def wins_deal(weights: Weights, number: int) -> bool:
    """Whether the game's own coach, given these weights, wins this deal under Classic rules."""
    position = TRIPEAKS.start(numbered_deck(number))
    while move := coach_move(TRIPEAKS, position, weights):
        position = TRIPEAKS.play(position, move)
    return TRIPEAKS.outcome(position) is Outcome.WON
