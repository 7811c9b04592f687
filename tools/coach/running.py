"""Keeps a training run going on the workers, shows its progress, and saves it as it goes."""

from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from tools.coach.network import save_weights
from tools.coach.training import Training

REPORT_GAMES = 2000  # between two saves, and two lines of progress


class Limits(NamedTuple):
    """When to stop. Games count from the run's first, and minutes from this start or resumption."""

    games: float
    minutes: float
    cpu_minutes: float


def worker_pool(workers: int | None) -> Executor:
    """Processes that start alike on every system, and leave Ctrl-C to the main one."""
    return ProcessPoolExecutor(workers, get_context("spawn"), _ignore_interrupts)


def _ignore_interrupts() -> None:
    signal(SIGINT, SIG_IGN)


def checkpoint_of(output: Path) -> Path:
    return output.with_name(f"{output.name}.npz")


def train(training: Training, pool: Executor, limits: Limits, output: Path) -> None:
    """Learns until a limit is reached."""
    began, cpu_minutes = monotonic(), 0.0
    results: list[bool] = []
    _save(training, output)  # a file that cannot be written fails before any work is done
    is_done = training.games >= limits.games
    while not is_done:
        lessons = training.play_batch(pool)
        training = training.after(lessons)
        results += [lesson.won for lesson in lessons]
        cpu_minutes += sum(lesson.cpu_seconds for lesson in lessons) / 60
        minutes = (monotonic() - began) / 60
        is_done = (
            training.games >= limits.games
            or minutes >= limits.minutes
            or cpu_minutes >= limits.cpu_minutes
        )
        if is_done or len(results) >= REPORT_GAMES:
            _save(training, output)
            print(
                f"{training.games:,} games, {minutes:.1f} min, {cpu_minutes:.1f} processor min:",
                f"won {fmean(results):.1%} of the last {len(results):,}",
                flush=True,
            )
            results.clear()


def _save(training: Training, output: Path) -> None:
    training.save(checkpoint_of(output))
    save_weights(training.weights, output)
