"""The TriPeaks win with the best score, where longer runs earn more.

A draw ends the run, so between draws all that matters is the outline and the points so far. The
search goes through the stock with one set of outlines for each total, and keeps an outline only
under its best. Every win clears the same peaks, so their points are left out.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import accumulate

from game.rules.position import DRAW, Move, Position
from game.rules.tripeaks import TriPeaks
from game.solve.outlines import OutlineSet
from game.solve.tripeaks_runs import ByWasteRank, Runs

ByPoints = dict[int, OutlineSet]


def best_scoring_line(
    rules: TriPeaks, start: Position, winning: list[ByWasteRank]
) -> Iterator[list[Move] | None]:
    """Pauses, and then the line. `winning` is by stock size, and the start must be in it."""
    runs = Runs(rules, start.tableau)
    worth = list(accumulate(rules.run_points, initial=0))  # of a run, by its length
    totals = {0: 1 << runs.sets.number(start.tableau)}
    turns: list[tuple[int, ByPoints]] = []  # each waste card's rank, and what it met
    for card, winnable in zip((start.waste[-1], *start.stock), reversed(winning), strict=True):
        totals = yield from _best_of_each(totals, winnable[card.rank])
        turns.append((card.rank, totals))
        totals = yield from _after_any_run(runs, totals, card.rank, worth)

    points = max(total for total, outlines in totals.items() if outlines & runs.sets.cleared)
    outline = runs.sets.count - 1
    line: list[Move] = []
    for rank, met in reversed(turns):
        for before, run in runs.leading_to(outline, rank):
            yield None
            if met.get(points - worth[len(run)], 0) >> before & 1:
                break
        outline, points = before, points - worth[len(run)]
        if run or line:  # nothing is drawn after the win
            line[:0] = [DRAW, *run]
    yield line[1:]  # the first waste card was not drawn


def _best_of_each(totals: ByPoints, wanted: OutlineSet) -> Generator[None, None, ByPoints]:
    """Each wanted outline, under its highest total alone."""
    best = {}
    for points in sorted(totals, reverse=True):
        if outlines := totals[points] & wanted:
            best[points] = outlines
            wanted ^= outlines
        yield
    return best


def _after_any_run(
    runs: Runs, totals: ByPoints, waste_rank: int, worth: list[int]
) -> Generator[None, None, ByPoints]:
    after = defaultdict(int, totals)
    for points, outlines in totals.items():
        reached, length = {waste_rank: outlines}, 0
        while reached := runs.one_card_longer(reached):
            length += 1
            for more in reached.values():
                after[points + worth[length]] |= more
            yield
    return after
