"""The TriPeaks line with the best score, where longer runs earn more.

A draw ends the run, so between draws all that matters is the outline and the points so far. The
search goes through the stock with one set of outlines for each total, and keeps an outline only
under its best. The points for peaks depend on the last outline alone, so they are added last.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import accumulate

from game.rules.position import DRAW, Move, Position
from game.rules.tripeaks import TriPeaks
from game.solve.outlines import OutlineSet, first_of, outline_sets
from game.solve.tripeaks_runs import ByWasteRank, Runs

ByPoints = dict[int, OutlineSet]


def best_scoring_line(
    rules: TriPeaks, start: Position, winning: list[ByWasteRank] | None = None
) -> Iterator[list[Move] | None]:
    """Pauses, and then the line. Given the `winning` outlines by stock size, it is a win."""
    runs = Runs(rules, start.tableau)
    totals = {0: 1 << runs.sets.number(start.tableau)}
    # For each waste card: its rank, what a run on it earns by length, and the totals that it met.
    turns: list[tuple[int, list[int], ByPoints]] = []
    for drawn, card in enumerate((start.waste[-1], *start.stock)):
        wanted = winning[len(start.stock) - drawn][card.rank] if winning else runs.sets.everything
        worth = list(accumulate(rules.run_points[0 if drawn else start.run :], initial=0))
        totals = yield from _best_of_each(totals, wanted)
        turns.append((card.rank, worth, totals))
        totals = yield from _after_any_run(runs, totals, card.rank, worth)

    endings = {0: runs.sets.cleared} if winning else _by_peak_points(rules, start)
    _, points, outline = max(
        (points + bonus, points, first_of(outlines & ending))
        for points, outlines in totals.items()
        for bonus, ending in endings.items()
        if outlines & ending
    )
    line: list[Move] = []
    for rank, worth, met in reversed(turns):
        for before, run in runs.leading_to(outline, rank):
            yield None
            if met.get(points - worth[len(run)], 0) >> before & 1:
                break
        outline, points = before, points - worth[len(run)]
        if run or line:  # nothing is drawn after the last play
            line[:0] = [DRAW, *run]
    yield line[1:]  # the first waste card was not drawn


def _by_peak_points(rules: TriPeaks, start: Position) -> ByPoints:
    peaks = rules.layout.rows[0]
    gone = sum(not start.tableau[peak] for peak in peaks)
    points = accumulate(rules.peak_points[gone:], initial=0)
    outlines = outline_sets(rules.layout).by_cards_taken(start.tableau, peaks)
    return dict(zip(points, outlines, strict=True))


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
