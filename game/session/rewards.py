"""What a win has earned: stones, personal bests, and a reason to come back."""

from typing import NamedTuple

from game.records.results import Result, counted_as, result_of
from game.records.statistics import (
    day_streak,
    days_won,
    most_moves_for_a_stone,
    over_par,
    stones_earned,
    tally,
)
from game.rules.games import GAMES
from game.session.session import Session
from game.text import results


class Stone(NamedTuple):
    purpose: str
    is_earned: bool


def win_of(session: Session) -> Result:
    """The win on the table. Help that came after it does not count against it."""
    win, known = result_of(session.game, 0), session.results.refresh(session.game.id)
    is_unaided = win.unaided or (known and known.unaided == win.moves)
    return win._replace(helped=not is_unaided, unaided=win.moves if is_unaided else None)


def stones_of(win: Result) -> list[Stone]:
    limit = most_moves_for_a_stone(win)
    purposes = results.FOR_WINNING(), results.FOR_NO_HELP(), results.FOR_SHORT_GAME(limit)
    return list(map(Stone, purposes, stones_earned(win)))


def is_perfect(win: Result) -> bool:
    return win.par == (win.score if win.rules.plays_for_score else win.moves)


def news_of(session: Session, win: Result) -> list[str]:
    others = session.results.under(win.rules)
    others.pop(counted_as(session.game.id, win.day), None)
    before, gap, news = tally(others), over_par(win), []
    if win.score and before.best_score and win.score > before.best_score:
        news.append(results.BEST_SCORE())
    if gap is not None and before.over_par is not None and gap < before.over_par:
        news.append(results.BEST_AGAINST_PAR())
    if win.day and (streak := day_streak(days_won(session.results.dailies()), session.today)):
        news.append(results.DAYS_IN_A_ROW(streak))
    return news


def dailies_played(session: Session) -> dict[str, bool]:
    """The games whose daily deal has been begun today, and whether each is won."""
    today, played = session.today, dict[str, bool]()
    for result in session.results.dailies():
        if result.day == today:
            played[result.rules.name] = played.get(result.rules.name) or bool(result.moves)
    return played


def other_daily(session: Session) -> str | None:
    """After a daily, the game whose daily is still to be won today."""
    if not session.game.deal.day or session.link.is_only:
        return None
    played = dailies_played(session)
    others = (name for name in GAMES if name != session.game.rules.name)
    return next((name for name in others if not played.get(name)), None)
