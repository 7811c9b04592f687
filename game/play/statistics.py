"""Totals and streaks, worked out from the results whenever they are asked for."""

from collections.abc import Collection
from datetime import date
from itertools import groupby
from typing import NamedTuple

from game.play.records.results import Result


class Tally(NamedTuple):
    played: int
    won: int
    won_unaided: int
    streak: int
    best_streak: int
    best: tuple[int, int] | None  # the moves and par of the win closest to par
    outcomes: list[bool]  # of the decided games, the earliest first


def tally(results: dict[str, Result], in_play: Collection[str | None]) -> Tally:
    """A match still on the table counts as played, but breaks no streak."""
    wins = [result for result in results.values() if result.moves]
    outcomes = [
        bool(result.moves)
        for identity, result in results.items()
        if result.moves or identity not in in_play
    ]
    runs = [len(list(run)) if won else 0 for won, run in groupby(outcomes)]
    against_par = [(win.moves, win.par) for win in wins if win.moves and win.par]
    return Tally(
        played=len(results),
        won=len(wins),
        won_unaided=sum(not win.helped for win in wins),
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        best=min(against_par, key=lambda pair: pair[0] - pair[1], default=None),
        outcomes=outcomes,
    )


def days_won(results: dict[str, Result]) -> set[date]:
    return {result.day for result in results.values() if result.day and result.moves}
