from datetime import date

from game.play.statistics import days_won

from tests.support.helpers import each_game
from tests.support.memory_storage import MemoryStorage
from tests.support.sessions import command, totals, visit, win, winnable_deal


@each_game
def test_a_game_counts_once_whatever_undo_restart_and_reload_do(game):
    storage = MemoryStorage()
    session = winnable_deal(game, storage)
    assert totals(session).played == 0
    win(session)
    command(session, "undo", "redo")
    for _ in range(2):
        session = winnable_deal(game, storage)
        win(session)
    assert totals(session)[:3] == (1, 1, 1)


def test_streaks_are_broken_by_a_game_left_but_not_by_the_one_in_play():
    session = visit("level=easy")
    for is_won in (True, True, True, False, True):
        win(session) if is_won else command(session, "draw")
        command(session, "new-game")
    command(session, "draw")
    counted = totals(session)
    assert (counted.played, counted.won, counted.streak, counted.best_streak) == (6, 4, 1, 3)


def test_the_live_verdict_counts_as_help():
    session = visit("coach=on")
    win(session)
    assert (totals(session).won, totals(session).won_unaided) == (1, 0)


def test_a_daily_deal_is_marked_on_its_own_day_once_won():
    storage = MemoryStorage()
    win(visit("daily=2026-12-01", storage))
    session = visit("daily=today", storage)
    command(session, "draw")
    assert days_won(session.results.of_game("tripeaks")) == {date(2026, 12, 1)}


def test_clearing_removes_results_and_keeps_games():
    session = visit()
    win(session)
    session.results.clear()
    assert (totals(session).played, len(session.saves.summaries())) == (0, 1)
