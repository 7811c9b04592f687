"""The command line, in processor time: its start, 10,000 lines, and every set of house rules."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time

from game.deals.numbers import numbered_deck
from game.rules import GAMES, Rules, variants
from game.solve.games import make_solver
from tools.bench.common import heading, ratio, row
from tools.build.site import SITE

FIRST_DEAL = 700_001  # far from the deals that the searches were tuned on
STARTS, FEW_LINES, MANY_LINES, VERDICTS = 5, 1000, 10_000, 100
SOLVE_CALLS = (
    "tripeaks",
    "pyramid",
    "tripeaks --shortest",
    "pyramid --shortest",
    "tripeaks --no-peeking",
    "tripeaks --goal score --rules streaks",
    "pyramid --goal score --rules points",
)
# Waits for the command, and prints its processor seconds and peak KB. A child's peak starts at its
# parent's size, so this small process stands between it and the benchmark.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


class Command:
    """Runs `python -m game` with compiled bytecode, as an installed package has."""

    def __init__(self, folder: Path) -> None:
        self._environment = os.environ | {
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
        }

    def cost(self, words: list[str], deals: int = 1) -> tuple[float, float]:
        """The seconds and the peak MB that it takes, given so many deal numbers, one a line."""
        call = [sys.executable, "-c", MEASURE, sys.executable, "-m", "game", *words]
        lines = "".join(f"{FIRST_DEAL + each}\n" for each in range(deals))
        printed = subprocess.check_output(call, input=lines, text=True, env=self._environment)
        seconds, peak = map(float, printed.split())
        return seconds, peak / 1024

    def usual_seconds(self, words: list[str]) -> float:
        """The median of several runs, which also passes over the one that compiles."""
        return median(self.cost(words)[0] for _ in range(STARTS))


def report() -> None:
    with TemporaryDirectory() as name:
        command = Command(Path(name))
        heading("Call", "Whole process")
        for call in ("--help", *(f"solve {each}" for each in SOLVE_CALLS)):
            row(f"`{call}`", f"{command.usual_seconds(call.split()):.2f} s")
        if SITE.is_dir():
            row("`export`", f"{command.cost(['export', f'{name}/site'])[0]:.2f} s")
        _report_lines(command)
    _report_verdicts()


def _report_lines(command: Command) -> None:
    few, many = f"{FEW_LINES:,} lines", f"{MANY_LINES:,} lines"
    heading("`--each-line --json`", f"A line of {few}", f"Of {many}", "Ratio", "Peak of each")
    for game in GAMES:
        words = ["solve", game, "--each-line", "--json"]
        start, times, peaks = command.usual_seconds(words), [], []
        for lines in (FEW_LINES, MANY_LINES):
            seconds, peak = command.cost(words, lines)
            times.append((seconds - start) / lines * 1000)
            peaks.append(f"{peak:.0f} MB")
        shown = [f"{each:.2f} ms" for each in times]
        row(GAMES[game].title, *shown, ratio(times[1], times[0]), ", ".join(peaks))


def _report_verdicts() -> None:
    """A scoring rule changes no verdict, so the sets that have one are left out."""
    heading(f"Verdict, {VERDICTS} deals", "Mean", "Slowest", "Deal")
    deals = range(FIRST_DEAL, FIRST_DEAL + VERDICTS)
    for rules in (each for game in GAMES for each in variants(game) if not each.plays_for_score):
        times = {deal: _verdict_milliseconds(rules, deal) for deal in deals}
        slowest = max(times, key=times.__getitem__)
        figures = (f"{each:,.1f} ms" for each in (mean(times.values()), times[slowest]))
        row(f"{rules.title}, `{rules.text}`", *figures, slowest)


def _verdict_milliseconds(rules: Rules, deal: int) -> float:
    start, began = rules.start(numbered_deck(deal)), process_time()
    make_solver(rules, start).can_win(start)
    return (process_time() - began) * 1000
