"""Totals and streaks, worked out from the results whenever they are asked for."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from game.records.result import Result


class Tally(NamedTuple):
    played: int
    won: int
    won_unaided: int
    streak: int
    best_streak: int
    over_par: int | None  # the fewest moves over it in any win
    longest_run: int | None
    best_score: int | None
    outcomes: list[bool]  # of the decided games, the earliest first


def tally(results: Sequence[Result]) -> Tally:
    """A game that is under way counts as played, but breaks no streak."""
    wins = [result for result in results if result.moves]
    outcomes = [won for result in results if (won := result.won) is not None]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(outcomes)]
    return Tally(
        played=len(results),
        won=len(wins),
        won_unaided=sum(bool(win.unaided) for win in wins),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        over_par=min((over for win in wins if (over := win.over_par) is not None), default=None),
        longest_run=max((each.run for each in results if each.run), default=None),
        best_score=max((win.score for win in wins if win.score), default=None),
        outcomes=outcomes,
    )


def is_personal_best(figure: int, others: Iterable[int | None]) -> bool:
    """Whether it is higher than all others, and there are some. It stops at the first as high."""
    known = (other for other in others if other is not None)
    return next(known, figure) < figure and all(other < figure for other in known)


def day_streak(counts: Callable[[date], bool], today: date) -> int:
    """How many days in a row count, up to today, or to yesterday if today does not yet."""
    one_day, streak = timedelta(1), 0
    day = today if counts(today) else today - one_day
    while counts(day):
        day, streak = day - one_day, streak + 1
    return streak
