"""The TriPeaks line with the best score, where longer runs earn more.

A draw ends the run, so between draws all that matters is the outline and the points so far. A
sweep goes through the stock with one set of outlines for each total, and keeps an outline only
under its best. It aims at a score and drops whatever cannot reach it, so a sweep that aims too
high is short. The points for peaks depend on the last outline alone, so they are added last.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import accumulate
from math import ceil
from operator import or_

from game.rules import Move, Position
from game.rules.tripeaks import TriPeaks
from game.solve.outlines import first_of
from game.solve.tripeaks_runs import ByPoints, Runs, Turn

# These three were found by trial. They change the time that a search takes, never its answer.
AIM_STEP = 2500  # the aim drops by this much after a sweep that misses it
CARD_POINTS = 300
ROUNDING = 400


class ScoreSearch:
    def __init__(self, rules: TriPeaks, start: Position, *, must_clear: bool) -> None:
        """With `must_clear`, only wins count, and one must exist."""
        self._start = start
        self._runs = Runs(rules, start.tableau)
        self._sets = self._runs.sets
        self._worth = list(accumulate(rules.run_points, initial=0))  # of a run, by its length
        self._first_worth = list(accumulate(rules.run_points[start.run :], initial=0))
        self._by_cards_left = self._sets.by_cards_taken(start.tableau, rules.layout.slots)[::-1]
        peaks = rules.layout.rows[0]
        gone = sum(not start.tableau[peak] for peak in peaks)
        bonuses = accumulate(rules.peak_points[gone:], initial=0)
        by_peaks = self._sets.by_cards_taken(start.tableau, peaks)
        self._endings = list(zip(bonuses, by_peaks, strict=True))  # with the points for their peaks
        self._all_peaks = sum(rules.peak_points[gone:])
        if must_clear:
            self._endings = [(self._all_peaks, self._sets.cleared)]

    def best_line(self) -> Iterator[list[Move] | None]:
        """Pauses, and then the line."""
        limits = yield from self.limits()
        aim, score = max(limits) + self._all_peaks, 0
        while True:
            aim = max(aim - AIM_STEP, score)
            turns: list[Turn] = []
            totals = yield from self._sweep(limits, aim - self._all_peaks, turns)
            score, points, outline = self._best_ending(totals)
            if score >= max(aim, 0):
                yield from self._runs.trace_back(turns, outline, points)
                return

    def line_scoring(self, wanted: int, limits: ByPoints) -> Iterator[list[Move] | None]:
        """Pauses, and then a line that earns at least so much, if there is one.

        `limits` may be those of an earlier position. It aims high first, as that is quicker.
        """
        own = self._sets.number(self._start.tableau)
        most = max((points for points in limits if limits[points] >> own & 1), default=0)
        for aim in (*range(most + self._all_peaks - AIM_STEP, wanted, -AIM_STEP), wanted):
            turns: list[Turn] = []
            totals = yield from self._sweep(limits, aim - self._all_peaks, turns, wanted)
            score, points, outline = self._best_ending(totals)
            if score >= wanted:
                yield from self._runs.trace_back(turns, outline, points)
                return

    def _best_ending(self, totals: ByPoints) -> tuple[int, int, int]:
        """The best score, or -1 if there is none; its points without the peaks; and its outline."""
        endings = (
            (points + bonus, points, first_of(outlines & ending))
            for points, outlines in totals.items()
            for bonus, ending in self._endings
            if outlines & ending
        )
        return max(endings, default=(-1, 0, 0))

    def limits(self) -> Generator[None, None, ByPoints]:
        """For each number of points, the outlines whose runs might still earn as many.

        It supposes that any waste card can be had at any time. To keep the sets few, every card
        earns CARD_POINTS, and what a long run earns beyond that is rounded up.
        """
        by_extra, extra = defaultdict(int, {0: self._sets.everything}), 0
        while extra <= max(by_extra):
            by_extra[extra] = self._sets.put_back_any(by_extra[extra])
            for length, outlines in enumerate(self._runs.before_runs(by_extra[extra]), 1):
                if outlines and (more := self._worth[length] - length * CARD_POINTS) > 0:
                    by_extra[extra + ceil(more / ROUNDING) * ROUNDING] |= outlines
            extra += ROUNDING
            yield
        limits: ByPoints = defaultdict(int)
        for cards, outlines in enumerate(self._by_cards_left):
            for extra, earning in by_extra.items():
                limits[cards * CARD_POINTS + extra] |= outlines & earning
            yield
        falling = sorted(filter(limits.get, limits), reverse=True)
        return dict(zip(falling, accumulate(map(limits.get, falling), or_), strict=True))

    def _sweep(
        self, limits: ByPoints, aim: int, turns: list[Turn], enough: int | None = None
    ) -> Generator[None, None, ByPoints]:
        """Go through the stock with every line whose runs could earn `aim`, filling in `turns`.

        It stops as soon as a line scores `enough`.
        """
        start, rising = self._start, sorted(limits)
        totals = {0: 1 << self._sets.number(start.tableau)}
        for drawn, card in enumerate((start.waste[-1], *start.stock)):
            best, unseen = {}, self._sets.everything
            for points in sorted(totals, reverse=True):
                # The limits know nothing of a run that is under way, so the start always stays.
                index = bisect_left(rising, aim - points) if drawn else 0
                if index == len(rising):
                    break
                if outlines := totals[points] & unseen & limits[rising[index]]:
                    best[points] = outlines
                    unseen ^= outlines
            worth = self._worth if drawn else self._first_worth
            turns.append((card.rank, worth, best))
            totals = yield from self._after_any_run(*turns[-1])
            if enough is not None and self._best_ending(totals)[0] >= enough:
                break
        return totals

    def _after_any_run(
        self, waste_rank: int, worth: list[int], totals: ByPoints
    ) -> Generator[None, None, ByPoints]:
        after = defaultdict(int, totals)
        for points, outlines in totals.items():
            reached, length = {waste_rank: outlines}, 0
            while reached := self._runs.one_card_longer(reached):
                length += 1
                for more in reached.values():
                    after[points + worth[length]] |= more
            yield
        return after
