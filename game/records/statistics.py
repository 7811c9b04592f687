"""Stones, totals and streaks, worked out from the results whenever they are asked for."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from game.coach.levels import short_game
from game.records.results import Result


class Tally(NamedTuple):
    played: int
    won: int
    won_unaided: int
    stones: int
    streak: int
    best_streak: int
    over_par: int | None  # the fewest moves over it in any win
    longest_run: int | None
    best_score: int | None
    outcomes: list[bool]  # of the decided games, the earliest first


def most_moves_for_a_stone(result: Result) -> int:
    """Par always earns it, even on a deal that takes long."""
    at_par = result.par
    if result.rules.plays_for_score:
        at_par = result.moves if result.score == result.par else None
    return max(short_game(result.rules), at_par or 0)


def stones_earned(result: Result) -> tuple[bool, bool, bool]:
    """One for winning, one for no help, and one for a short game, all in the same win."""
    win = result.best_win
    if not win.moves:
        return False, False, False
    return True, bool(win.unaided), win.moves <= most_moves_for_a_stone(win)


def stones(result: Result) -> int:
    return sum(stones_earned(result))


def over_par(result: Result) -> int | None:
    is_known = result.moves and result.par and not result.rules.plays_for_score
    return (result.moves or 0) - (result.par or 0) if is_known else None


def tally(results: dict[str, Result], in_play: Collection[str | None] = ()) -> Tally:
    """A game still on the table counts as played, but breaks no streak."""
    wins = [result for result in results.values() if result.moves]
    outcomes = [
        bool(result.moves)
        for name, result in results.items()
        if result.moves or name not in in_play
    ]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(outcomes)]
    return Tally(
        played=len(results),
        won=len(wins),
        won_unaided=sum(bool(win.unaided) for win in wins),
        stones=sum(map(stones, wins)),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        over_par=min((gap for gap in map(over_par, wins) if gap is not None), default=None),
        longest_run=max((each.run for each in results.values() if each.run), default=None),
        best_score=max((win.score for win in wins if win.score), default=None),
        outcomes=outcomes,
    )


def days_won(results: Iterable[Result]) -> dict[date, int]:
    """With the stones of each."""
    days: dict[date, int] = {}
    for result in results:
        if result.day and result.moves:
            days[result.day] = max(stones(result), days.get(result.day, 0))
    return days


def day_streak(days: Collection[date], today: date) -> int:
    """Today breaks it only once it is over."""
    last, count = today if today in days else today - timedelta(1), 0
    while last - timedelta(count) in days:
        count += 1
    return count
