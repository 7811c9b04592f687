"""The solvers against a plain search, on CPython, and how many shuffles can be won."""

import gc
from time import perf_counter

from game.deals.numbers import numbered_deck
from game.solve.games import SOLVERS
from tests.plain_search import plain_can_win
from tools.bench.common import heading, row

COMPARED, COUNTED = 500, 10_000


def report() -> None:
    heading("Game", "Solver, mean", "Plain search, mean", "Ratio", f"Winnable of {COUNTED:,}")
    for game, solver in SOLVERS.items():
        starts = [solver.rules.start(numbered_deck(number + 1)) for number in range(COUNTED)]
        # In separate loops, or one would pay for collecting the other's garbage.
        began = perf_counter()
        verdicts = [solver(start).can_win(start) for start in starts[:COMPARED]]
        between = perf_counter()
        if [plain_can_win(game, start) for start in starts[:COMPARED]] != verdicts:
            raise AssertionError(f"The two searches disagree about {game}")
        ours, plain = between - began, perf_counter() - between
        gc.collect()
        winnable = sum(solver(start).can_win(start) for start in starts)
        times = [f"{seconds / COMPARED * 1000:.2f} ms" for seconds in (ours, plain)]
        row(solver.rules.title, *times, f"{plain / ours:.0f}x", f"{winnable / COUNTED:.1%}")
