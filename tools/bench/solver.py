"""The solvers against a plain search, on CPython, and how many shuffles can be won."""

import gc
from collections.abc import Callable
from functools import partial
from time import perf_counter

from game.deals.numbers import numbered_deck
from game.rules.position import Position
from game.solve.base import Solver
from game.solve.games import SOLVERS
from tests.support.plain_search import plain_can_win
from tools.bench.common import heading, row

COMPARED, COUNTED = 500, 10_000
TURN = 10  # the searches take turns of this many deals, so the machine's drift slows both alike


def report() -> None:
    heading("Game", "Solver, mean", "Plain search, mean", "Ratio", f"Winnable of {COUNTED:,}")
    for game, solver in SOLVERS.items():
        starts = [solver.rules.start(numbered_deck(number + 1)) for number in range(COUNTED)]
        ours = plain = 0.0
        for first in range(0, COMPARED, TURN):
            turn = starts[first : first + TURN]
            our_verdicts, our_seconds = _timed(partial(_can_win, solver), turn)
            plain_verdicts, plain_seconds = _timed(partial(plain_can_win, game), turn)
            if our_verdicts != plain_verdicts:
                raise AssertionError(f"The two searches disagree about {game}")
            ours, plain = ours + our_seconds, plain + plain_seconds
        winnable = sum(_can_win(solver, start) for start in starts)
        times = [f"{seconds / COMPARED * 1000:.2f} ms" for seconds in (ours, plain)]
        row(solver.rules.title, *times, f"{plain / ours:.0f}x", f"{winnable / COUNTED:.1%}")


def _can_win(solver: type[Solver], start: Position) -> bool:
    return solver(start).can_win(start)


def _timed(search: Callable[[Position], bool], starts: list[Position]) -> tuple[list[bool], float]:
    gc.collect()  # or one search would pay for the other's garbage
    began = perf_counter()
    verdicts = [search(start) for start in starts]
    return verdicts, perf_counter() - began
