"""Looking, reloading, links and restores cost the player no game, and forget no help."""

import json
from datetime import timedelta

import pytest

from game.deals.dealer import daily_deal
from game.records.backup import BackupError
from game.records.help import ranks_of
from game.records.store import PREFIX
from game.rules import DRAW, GAMES
from game.rules.notation import position_text
from game.rules.tripeaks import TRIPEAKS
from game.session import cleanup
from game.session.cleanup import clean_up
from tests.support.dialogs import Opened, texts_in
from tests.support.helpers import each_game
from tests.support.records import make_backup, restore
from tests.support.sessions import (
    NOW,
    act,
    command,
    deal,
    is_offered,
    lost_game,
    play,
    reload,
    run_background,
    said,
    switch,
    totals,
    visit,
    win,
    winnable_deal,
)
from tools.harness.memory_storage import MemoryStorage

TOMORROW = NOW + timedelta(1)


def open_daily(session):
    act(session, session.open_deal(TRIPEAKS, daily_deal("tripeaks", session.today)))


def give_up_games(session, count, *commands):
    for _ in range(count):
        command(session, "new-game", "draw", *commands)
        clean_up(session)


def early_record(game, **fields):
    record = {"version": 4, "id": "early", "game": "tripeaks", "kind": "chosen", "time": 1}
    return json.dumps(record | {"cards": game.deal.text, "moves": "", "cursor": 0} | fields)


@pytest.mark.parametrize("query", ["daily=today", "deal=617&beat=50"])
def test_each_reloaded_tab_keeps_its_own_game_and_the_streak_stands(query):
    first = visit(query)
    win(first)
    second = visit("", first.storage)
    command(second, "new-game", *["draw"] * 10)
    first, second = reload(first), reload(second)
    assert (first.game.is_won, second.game.history.cursor) == (True, 10)
    assert (totals(second).outcomes, visit("", first.storage).game.id) == ([True], second.game.id)


def test_a_daily_sets_the_game_aside_and_its_end_leads_back():
    session = visit()
    command(session, "draw")
    own = session.game.id
    for _ in ("to play it", "to look at the win"):
        open_daily(session)
        if not session.game.is_won:
            win(session)
        command(session, "way-back")
        assert (session.game.id, totals(session).outcomes) == (own, [True])


def test_a_new_game_after_the_daily_still_leads_back():
    session = visit()
    command(session, "draw")
    own = session.game.id
    open_daily(session)
    win(session)
    command(session, "new-game", "way-back")
    assert (session.game.id, totals(session).outcomes) == (own, [True])


def test_a_dead_end_is_lost_when_it_is_left_but_not_by_a_reload():
    session = reload(lost_game("tripeaks"))
    assert totals(session).outcomes == []
    stuck = session.game.id
    open_daily(session)
    win(session)
    act(session, session.reopen(stuck))
    open_daily(session)
    assert totals(session).outcomes == [False, True]


def test_a_daily_begun_before_its_day_goes_on_after_midnight_and_then_counts():
    session = visit(f"daily={TOMORROW.date()}")
    command(session, "draw", "draw")
    later = visit(session.query, session.storage, now=TOMORROW)
    assert (later.game.history.cursor, totals(later).outcomes) == (2, [])
    win(later)
    assert [result.day for result in later.results.under(TRIPEAKS)] == [TOMORROW.date()]


def test_a_link_played_while_loading_keeps_its_result_to_beat_and_costs_no_game():
    session = deal("tripeaks", 4)
    command(session, "draw")
    linked = early_record(deal("tripeaks", 617).game, steps="stock", link="?deal=617&beat=50")
    session.storage.items[f"{PREFIX}early:link"] = linked
    later = visit("", session.storage)
    assert (later.game.history.cursor, later.game.beat, totals(later).outcomes) == (1, 50, [])


def test_new_game_while_loading_gives_up_the_game_that_it_replaced():
    session = deal("tripeaks", 4)
    command(session, "draw")
    other = deal("tripeaks", 617).game
    new = early_record(other, steps="", kind="easy", asked=True, replaces=session.game.id)
    assert totals(visit("", session.storage, shown=[new])).outcomes == [False]


def test_todays_wins_and_games_under_way_outlast_every_limit(monkeypatch):
    monkeypatch.setattr(cleanup, "KEPT_GIVEN_UP", 2)
    session = deal("tripeaks", 4)
    command(session, "draw")
    aside = session.game.id
    open_daily(session)
    win(session)
    give_up_games(session, 30)
    assert len(session.saves.summaries()) == cleanup.KEPT_LATEST + 3
    open_daily(session)
    assert (session.game.is_won, session.saves.load(aside).history.cursor) == (True, 1)


def test_games_keep_their_order_when_the_clock_is_set_back():
    session = winnable_deal("tripeaks")
    command(session, "draw", "new-game")
    session.storage.remove(f"{PREFIX}cache:latest")
    session = reload(session, now=NOW - timedelta(400))
    win(session)
    assert totals(session).outcomes == [False, True]
    assert next(iter(session.saves.summaries())) == session.game.id


def test_a_restore_that_passes_the_limits_deletes_nothing(monkeypatch):
    monkeypatch.setattr(cleanup, "KEPT_GIVEN_UP", 25)
    here, there = visit(), visit("level=hard", now=TOMORROW)
    give_up_games(here, 5)
    give_up_games(there, 30)
    begun = {name for name, each in here.saves.summaries().items() if each.is_begun}
    Opened(here, "settings").read_file(make_backup(there.store).encode())
    run_background(here)
    run_background(reload(here))
    assert len(here.saves.summaries()) > 30
    assert begun <= here.saves.summaries().keys()


def test_a_move_does_not_cancel_a_restore(monkeypatch):
    monkeypatch.setattr("game.session.session.FIRST_SLICE_SECONDS", 0)
    here, there = visit(), deal("pyramid", 4)
    command(there, "draw")
    here.act(Opened(here, "settings").dialog.read_file(make_backup(there.store).encode()))
    assert not here.saves.summary(there.game.id)
    here.act(here.table.play(DRAW))
    run_background(here)
    assert said(here).startswith("Restored 1 saved game.")
    assert (here.game.rules.name, here.game.history.cursor) == ("tripeaks", 1)


@pytest.mark.parametrize(("goal", "target"), [("7", 5), ("cards", 29), ("clear", 2), ("7", 0)])
def test_a_backup_with_a_goal_that_no_deck_allows_is_refused(goal, target):
    there = visit("puzzle=1")
    backup = json.loads(make_backup(there.store))
    backup["records"][f"game:{there.game.id}"] |= {"goal": goal, "target": target}
    with pytest.raises(BackupError, match="damaged"):
        restore(visit().store, json.dumps(backup).encode())


def test_a_new_device_opens_the_game_that_was_played_last_and_can_retell_the_news():
    there, here = visit(), visit("level=hard")
    switch(there, "pyramid")
    command(there, "draw")
    Opened(here, "settings").read_file(make_backup(there.store).encode())
    assert here.game.id == visit("", here.storage).game.id == there.game.id
    assert here.changes[-1].retell() == said(here)


def test_the_two_lines_of_a_game_that_parted_have_different_rows():
    here = winnable_deal("tripeaks")
    there = visit("", MemoryStorage(here.storage.items))
    command(there, "draw", "draw", "draw")
    win(here)
    restore(here.store, make_backup(there.store).encode())
    command(here, "new-game")
    rows = [" ".join(texts_in(row)) for row in Opened(here, "earlier").children("earlier-games")]
    assert sorted(("Won in" in row, "3 moves" in row, "elsewhere" in row) for row in rows) == [
        (False, True, True),
        (True, False, False),
    ]


def test_a_friends_result_is_told_beside_the_first_tip():
    assert said(visit("deal=617&beat=50")).startswith("Your friend won this deal in 50 moves. ")


@each_game
@pytest.mark.parametrize("moves", [0, 12])
@pytest.mark.parametrize("has_suits", [True, False])
def test_a_solution_in_solve_is_help_by_ranks_and_from_any_position(game, moves, has_suits):
    other = visit(f"game={game}&daily=today")
    play(other, other.game.solver.solution(other.game.start)[:moves])
    text = position_text(other.game.history.position)
    if not has_suits:
        text = " ".join(word[0] if word[-1] in "CDHS" else word for word in text.split())
    session = visit(f"game={game}")
    solve = Opened(session, "solve")
    solve.choose("text", text)
    assert solve.standing
    solve.press("show")
    assert not session.game.helped
    later = visit(f"game={game}&daily=today", session.storage)
    win(later)
    assert list(later.ledger.stones(later.game).values())[:2] == [True, False]


@each_game
def test_help_with_one_deal_is_never_taken_for_help_with_another(game):
    session = winnable_deal(game)
    play(session, session.game.solver.solution(session.game.start))
    for position in session.game.history.positions[-2::-1]:
        session.help.remember(GAMES[game], ranks_of(position))
    starts = [deal(game, number).game.start for number in range(1000, 1300)]
    assert session.help.was_given(GAMES[game], session.game.start)
    assert not any(session.help.was_given(GAMES[game], start) for start in starts)


def test_help_outlasts_its_save_and_travels_in_a_backup(monkeypatch):
    monkeypatch.setattr(cleanup, "KEPT_GIVEN_UP", 0)
    session = winnable_deal("tripeaks")
    command(session, "draw", "hint")
    helped = session.game.id
    give_up_games(session, 25, "hint")
    elsewhere = visit()
    restore(elsewhere.store, make_backup(session.store).encode())
    assert not elsewhere.saves.summary(helped)
    assert winnable_deal("tripeaks", elsewhere.storage).game.helped


def test_a_daily_puzzle_whose_day_is_to_come_marks_no_day():
    session = visit(f"puzzle={TOMORROW.date()}")
    assert "has not come yet" in said(session)
    win(session)
    assert not session.puzzles.of_day(TOMORROW.date()).solved
    assert session.ledger.stones(session.game) == {}


def test_new_game_twice_keeps_the_way_back_however_far_apart():
    session = deal("tripeaks", 4)
    command(session, "draw", "new-game")
    later = reload(session, now=NOW + timedelta(seconds=5))
    command(later, "new-game")
    assert is_offered(later, "way-back")
    command(later, "way-back")
    assert (later.game.deal.number, totals(later).outcomes) == (4, [])
