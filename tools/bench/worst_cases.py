"""Pyramid's slowest searches, on CPython. They are rare, so it times thousands of deals."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from resource import RUSAGE_SELF, getrusage
from time import process_time

from game.deals.numbers import numbered_deck
from game.rules import Goal, Position, Rules, read_rules
from game.solve.base import BestLine
from game.solve.games import best_lines, make_solver
from tools.bench.common import heading, percentile, row

SCORING_RULES = "passes-3,points,strict,two-piles"
VERDICT_RULES = (SCORING_RULES, "passes-2", "passes-2,two-piles")
VERDICT_DEALS, SCORE_DEALS = range(1, 5001), range(1, 501)
NAMED = 5  # how many of the slowest deals a row names

Search = Callable[[Rules, Position], object]


def report() -> None:
    heading("Question", "Deals", "Median", "p99", "Slowest deals", "Peak of the whole process")
    _measure("Score goal", _best_score, SCORING_RULES, SCORE_DEALS)
    for words in VERDICT_RULES:
        _measure("Verdict", _verdict, words, VERDICT_DEALS)


def _measure(question: str, search: Search, words: str, deals: range) -> None:
    """One new process does the work, so that the peak is its own and no neighbour slows it."""
    with ProcessPoolExecutor(1) as pool:
        timed = partial(_timed, search, read_rules("pyramid", words))
        times, peaks = zip(*pool.map(timed, deals, chunksize=100), strict=True)
    slowest = sorted(zip(times, deals, strict=True), reverse=True)[:NAMED]
    row(
        f"{question}, `{words}`",
        f"{len(deals):,}",
        *(f"{percentile(times, share) * 1000:,.1f} ms" for share in (50, 99)),
        ", ".join(f"{seconds:.2f} s ({deal})" for seconds, deal in slowest),
        f"{max(peaks) / 1024:.0f} MB",
    )


def _timed(search: Search, rules: Rules, deal: int) -> tuple[float, int]:
    """The processor's seconds for one deal, and the process's peak memory in KB."""
    start = rules.start(numbered_deck(deal))
    began = process_time()
    search(rules, start)
    return process_time() - began, getrusage(RUSAGE_SELF).ru_maxrss


def _verdict(rules: Rules, start: Position) -> object:
    return make_solver(rules, start).can_win(start)


def _best_score(rules: Rules, start: Position) -> object:
    return BestLine(best_lines(rules, start, Goal("score"))).within(None)
