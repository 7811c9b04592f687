import json
from datetime import date, timedelta

import pytest

from game.coach.third_stone import good_score, short_game
from game.deals.deal import Origin
from game.records.result import Result
from game.records.statistics import day_streak
from game.records.store import PREFIX
from game.rules.games import read_rules
from game.rules.position import DRAW
from game.rules.tripeaks import TRIPEAKS
from game.session.cleanup import KEPT_LATEST
from game.text import notices
from tests.support.helpers import each_game
from tests.support.records import make_backup, restore
from tests.support.sessions import (
    NOW,
    command,
    play,
    reload,
    run_background,
    said,
    stones_in_results,
    totals,
    visit,
    win,
    winnable_deal,
)
from tools.harness.memory_storage import MemoryStorage
from tools.harness.searches import shortest_solution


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
    assert session.cairn.counts(date(2026, 12, 1))
    assert not session.cairn.counts(session.today)


def test_clearing_removes_results_and_keeps_games():
    session = visit()
    win(session)
    session.results.clear()
    assert (totals(session).played, len(session.saves.summaries())) == (0, 1)


def test_a_daily_counts_once_after_its_save_has_gone():
    session = visit("daily=today")
    win(session)
    first, session = session.game.id, reload(session, now=NOW + timedelta(1))
    for _ in range(KEPT_LATEST + 2):
        command(session, "new-game", "draw")
    run_background(session)
    again = visit("daily=today", session.storage)
    win(again)
    assert again.game.id != first
    assert (totals(again).played, totals(again).won) == (KEPT_LATEST + 3, 1)


@pytest.mark.parametrize("is_won_here", [False, True])
def test_a_daily_counts_once_over_two_devices(is_won_here):
    here, there = visit("daily=today"), visit("daily=today&sound=on")
    win(here) if is_won_here else play(here, [DRAW])
    win(there)
    restore(here.store, make_backup(there.store).encode())
    assert len(here.store.keys("result:")) == 2
    assert totals(reload(here))[:2] == (1, 1)


def test_a_daily_whose_day_has_not_come_plays_but_is_no_daily():
    session = visit("daily=2026-12-26")
    assert said(session) == notices.FUTURE_DAILY()
    win(session)
    assert not session.cairn.counts(date(2026, 12, 26))
    on_the_day = visit(session.query, session.storage, now=NOW + timedelta(1)).game
    assert (on_the_day.deal.day, on_the_day.history.cursor) == (date(2026, 12, 26), 0)


def test_a_won_daily_stays_won_until_statistics_are_cleared():
    session = visit("daily=today")
    win(session)
    command(session, "new-game")
    assert visit("daily=today", session.storage).game.is_won
    session.results.clear()
    assert not visit("daily=today", session.storage).game.is_won


def test_a_shorter_win_after_watching_the_solution_is_marked_helped():
    session = winnable_deal("tripeaks")
    win(session)
    first = session.game.history.cursor
    command(session, "watch", "cancel", "restart")
    play(session, shortest_solution(session.game.solver))
    (result,) = reload(session).results.by_id.values()
    assert (result.moves, result.unaided) == (session.game.history.cursor, first)
    assert result.moves < first


SHORT = short_game(TRIPEAKS)
STREAKS = read_rules("tripeaks", "streaks")


@pytest.mark.parametrize(
    ("moves", "unaided", "par", "earned"),
    [
        (None, None, None, 0),
        (SHORT + 1, None, None, 1),
        (SHORT, None, None, 2),
        (SHORT + 1, SHORT + 1, None, 2),
        (SHORT, SHORT + 1, None, 2),  # short, and without help, but not in one win
        (SHORT, SHORT, None, 3),
        (SHORT + 2, SHORT + 2, SHORT + 2, 3),
    ],
)
def test_stones(moves, unaided, par, earned):
    assert sum(Result(TRIPEAKS, Origin.EASY, 0, moves, par=par, unaided=unaided).stones) == earned


def test_under_scored_rules_a_good_score_or_par_earns_the_third_stone_however_long_it_takes():
    good = good_score(STREAKS)
    long_win = Result(STREAKS, Origin.CHOSEN, 0, 50, unaided=50)
    wins = [(good - 100, None), (good, None), (good - 200, good - 100), (good - 100, good - 100)]
    earned = [sum(long_win._replace(score=score, par=par).stones) for score, par in wins]
    assert earned == [2, 3, 2, 3]


@pytest.mark.parametrize(("version", "earned"), [(2, 3), (3, 2)])
def test_a_stone_that_few_moves_earned_under_streaks_is_kept_for_good(version, earned):
    record = {"game": "tripeaks", "rules": "streaks", "kind": "chosen", "time": 1, "score": 9000}
    text = json.dumps(record | {"version": version, "moves": SHORT})
    session = visit("rules=streaks", MemoryStorage({f"{PREFIX}result:1": text}))
    assert stones_in_results(session) == earned
    elsewhere = visit("rules=streaks")
    restore(elsewhere.store, make_backup(session.store).encode())
    assert stones_in_results(reload(elsewhere)) == earned


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([], 0), ([0, 1, 2], 3), ([1, 2], 2), ([0, 2, 3], 1), ([2, 3], 0)]
)
def test_a_day_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert day_streak(lambda day: (NOW.date() - day).days in days_ago, NOW.date()) == streak


@pytest.mark.parametrize(("is_par_unaided", "earned"), [(True, 3), (False, 2)])
def test_under_streaks_a_win_with_help_neither_takes_nor_lends_a_stone(is_par_unaided, earned):
    session = visit("game=tripeaks&deal=617&rules=streaks")
    run_background(session)
    at_par, plain = session.game.best_line, session.game.solver.solution(session.game.start)
    play(session, at_par if is_par_unaided else plain)
    assert stones_in_results(session) == earned
    command(session, "restart", "hint")
    play(session, plain if is_par_unaided else at_par)
    assert stones_in_results(session) == stones_in_results(reload(session)) == earned


def test_an_old_short_win_with_help_lends_no_stone_to_a_long_win_without():
    old = Result(STREAKS, Origin.CHOSEN, 1, SHORT, score=9000, was_short=True)
    new = Result(STREAKS, Origin.CHOSEN, 2, SHORT + 5, unaided=SHORT + 5, score=9000)
    assert old.merged(new).stones == new.merged(old).stones == (True, True, False)


def test_the_panel_calls_no_helped_score_unaided_for_taking_as_many_moves_as_one_that_was():
    session = visit("game=tripeaks&deal=617&rules=streaks")
    command(session, "hint")
    win(session)
    moves = session.game.history.cursor
    earlier = Result(STREAKS, Origin.CHOSEN, 1, moves, unaided=moves, score=100)
    session.results.note(session.game.id, earlier)
    assert list(session.ledger.stones(session.game).values())[:2] == [True, False]
