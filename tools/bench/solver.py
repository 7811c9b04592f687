"""The solvers against a plain search, on CPython, and how many shuffles can be won."""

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
        ours = plain = 0.0
        for start in starts[:COMPARED]:
            began = perf_counter()
            verdict = solver(start).can_win(start)
            between = perf_counter()
            if plain_can_win(game, start) != verdict:
                raise AssertionError(f"The two searches disagree about {start}")
            ours, plain = ours + between - began, plain + perf_counter() - between
        winnable = sum(solver(start).can_win(start) for start in starts)
        times = [f"{seconds / COMPARED * 1000:.2f} ms" for seconds in (ours, plain)]
        row(solver.rules.title, *times, f"{plain / ours:.0f}x", f"{winnable / COUNTED:.1%}")
