"""The coach's network in floating point, and its conversion to and from the game's weights.

A network is one array with a column for each unit. It has a row for each term, then the units'
biases, then their weights in the output. Its inputs have a row for each run.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach.base import sight_of
from game.coach.runs import Survey
from game.coach.terms import terms_of
from game.coach.tripeaks import POINT, Weights, read_weights
from game.rules import ORDERED_DECK
from game.rules.tripeaks import TRIPEAKS

Array = NDArray[np.float64]

_ANY_SURVEY = Survey(TRIPEAKS, sight_of(TRIPEAKS, TRIPEAKS.start(ORDERED_DECK)))
TERMS = list(terms_of(_ANY_SURVEY, _ANY_SURVEY.no_run))
UNITS = 8
BIASES, OUTPUT = len(TERMS), len(TERMS) + 1
SHARPNESS = 10  # the log odds of a choice, which are the game's points, for an output of 1
HIDDEN_SCALE = 10_000  # the game's weights are whole numbers, so they are scaled up
OUTPUT_SCALE = SHARPNESS * POINT // HIDDEN_SCALE


class Scaling(NamedTuple):
    """Each term's mean and spread. They turn the terms into inputs of about the same size."""

    mean: Array
    spread: Array

    def inputs(self, terms: Array) -> Array:
        return (terms - self.mean) / self.spread


def outputs(network: Array, inputs: Array) -> Array:
    """The network's rating of each row of inputs."""
    return _hidden(network, inputs) @ network[OUTPUT]  # type: ignore[no-any-return]


def gradient(network: Array, inputs: Array, pushes: Array) -> Array:
    """The direction in which to move the weights so that each output rises by its push."""
    hidden = _hidden(network, inputs)
    back = np.outer(pushes, network[OUTPUT]) * (hidden > 0)
    return np.vstack([inputs.T @ back, back.sum(axis=0), pushes @ hidden])


def _hidden(network: Array, inputs: Array) -> Array:
    hidden: Array = np.maximum(inputs @ network[:BIASES] + network[BIASES], 0)
    return hidden


def to_weights(network: Array, scaling: Scaling) -> Weights:
    """The game's form of a network: whole numbers that apply to the terms as they are."""
    for_terms = network[:BIASES] / scaling.spread[:, None]
    biases = network[BIASES] - scaling.mean @ for_terms
    rows = [for_terms * HIDDEN_SCALE, biases * HIDDEN_SCALE, network[OUTPUT] * OUTPUT_SCALE]
    units = np.vstack(rows).round().astype(int).T.tolist()
    return [(unit, bias, out) for *unit, bias, out in units]


def from_weights(weights: Weights, scaling: Scaling) -> Array:
    """The reverse of `to_weights`."""
    rows = np.array([[*unit, bias, out] for unit, bias, out in weights]).T
    for_terms = rows[:BIASES] / HIDDEN_SCALE
    biases = rows[BIASES] / HIDDEN_SCALE + scaling.mean @ for_terms
    return np.vstack([for_terms * scaling.spread[:, None], biases, rows[OUTPUT] / OUTPUT_SCALE])


def save_weights(weights: Weights, path: Path) -> None:
    lines = (" ".join(map(str, [*unit, bias, out])) + "\n" for unit, bias, out in weights)
    path.write_bytes("".join(lines).encode())


def load_weights(path: Path) -> Weights:
    """The weights in a file, which must fit today's terms."""
    fault = ValueError(f"{path} must hold lines of {len(TERMS) + 2} whole numbers")
    try:
        weights = read_weights(path.read_bytes())
    except ValueError:
        raise fault from None
    if {len(unit) for unit, _, _ in weights} != {len(TERMS)}:
        raise fault
    return weights
