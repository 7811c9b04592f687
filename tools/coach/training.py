"""The state of a training run: how it starts, learns from a batch of games, and is saved.

Each game is seeded by its number, so neither a stop nor the number of workers changes the result.
"""

from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np

from game.coach.tripeaks import Weights
from tools.coach.games import Lesson, lesson, self_play
from tools.coach.network import (
    BIASES,
    OUTPUT,
    TERMS,
    UNITS,
    Array,
    Scaling,
    from_weights,
    to_weights,
)

BATCH = 32  # games for each change of the weights
SAMPLE_GAMES = 50  # to find how large each term is
RATE = 0.012  # about how far a weight moves at first, in one change
HALF_RATE_GAMES = 20_000  # the rate is a half after so many games, a third after twice as many ...
FURTHER_PACE = 0.1  # of that rate, for an actor that was given weights and has much to lose
MOMENTUM_MEMORY, VARIANCE_MEMORY = 0.9, 0.995  # Adam's betas


@dataclass(frozen=True)
class Training:
    """Everything that a run needs to go on."""

    networks: Array  # the actor, then the critic
    momentum: Array  # Adam's running means of their gradients
    variance: Array  # and of the squares of those
    mean: Array
    spread: Array
    actor_pace: float
    seed: int
    games: int = 0

    @classmethod
    def start(cls, seed: int, weights: Weights | None = None) -> Self:
        """A new run, from these weights or from nothing."""
        unscaled = Scaling(np.zeros(len(TERMS)), np.ones(len(TERMS)))
        first = from_weights(weights, unscaled) if weights else _lover_of_long_runs()
        games = [self_play(first, unscaled, f"sample {seed} {n}") for n in range(SAMPLE_GAMES)]
        terms = np.array([turn.best_inputs for turns, _ in games for turn in turns])
        spread = terms.std(axis=0)
        scaling = Scaling(terms.mean(axis=0), np.where(spread > 0, spread, 1))

        noise = np.random.default_rng(seed).uniform(-0.1, 0.1, first.shape)
        actor = from_weights(weights, scaling) if weights else first + noise
        networks = np.stack([actor, noise])
        zeros = np.zeros_like(networks)
        return cls(networks, zeros, zeros, *scaling, FURTHER_PACE if weights else 1, seed)

    @property
    def scaling(self) -> Scaling:
        return Scaling(self.mean, self.spread)

    @property
    def weights(self) -> Weights:
        """The actor, as the game reads it."""
        return to_weights(self.networks[0], self.scaling)

    def play_batch(self, pool: Executor) -> list[Lesson]:
        """The lessons of the next games."""
        seeds = [f"game {self.seed} {self.games + number}" for number in range(BATCH)]
        return list(pool.map(partial(lesson, self.networks, self.scaling), seeds))

    def after(self, lessons: list[Lesson]) -> Self:
        """The run after one step of the Adam optimiser."""
        gradients = np.sum([each.gradients for each in lessons], axis=0)
        momentum = MOMENTUM_MEMORY * self.momentum + (1 - MOMENTUM_MEMORY) * gradients
        variance = VARIANCE_MEMORY * self.variance + (1 - VARIANCE_MEMORY) * gradients**2
        steps = RATE / (1 + self.games / HALF_RATE_GAMES) * momentum / np.sqrt(variance + 1e-9)
        steps[0] *= self.actor_pace
        return replace(
            self,
            networks=self.networks + steps,
            momentum=momentum,
            variance=variance,
            games=self.games + len(lessons),
        )

    def save(self, path: Path) -> None:
        """Writes the run beside the file and then swaps it in, so that a stop cannot spoil it."""
        draft = path.with_name(f"{path.name}.part")
        with draft.open("wb") as file:
            np.savez(file, **vars(self))
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            fields = {name: value if value.ndim else value.item() for name, value in saved.items()}
        return cls(**fields)


def _lover_of_long_runs() -> Array:
    """An actor that only likes long runs. One that liked nothing would have no wins to study."""
    network = np.zeros((OUTPUT + 1, UNITS))
    network[[TERMS.index("length"), BIASES, OUTPUT], 0] = 0.7
    return network
