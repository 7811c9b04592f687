import pytest

from game.deals.deal import Origin, numbered_deal
from game.rules.position import DRAW
from game.rules.tripeaks import TRIPEAKS
from game.session.cleanup import KEPT_LATEST, clean_up
from tests.support.helpers import each_game, first_unwinnable
from tests.support.sessions import (
    act,
    command,
    deal,
    is_offered,
    play,
    reload,
    standing,
    switch,
    view,
    visit,
    win,
    winnable_deal,
)


@each_game
def test_restart_and_new_game_can_be_taken_back(game):
    session = deal(game)
    play(session, [DRAW] * 3)
    before = session.game.id, session.game.history.position
    for slip in ("restart", "new-game"):
        command(session, slip, slip)
        assert session.game.history.position != before[1]
        command(session, "way-back")
        assert (session.game.id, session.game.history.position) == before


@pytest.mark.parametrize("query", ["daily=today", "deal=617"])
def test_the_way_back_leads_to_a_chosen_deal_even_before_a_move(query):
    earlier = deal("tripeaks", 4)
    play(earlier, [DRAW])
    session = visit(query, earlier.storage)
    chosen = session.game.id
    command(session, "new-game", "way-back")
    assert (session.game.id, is_offered(session, "way-back")) == (chosen, False)


def test_a_link_that_was_opened_before_leaves_a_way_back():
    storage = deal("tripeaks", 617).storage
    half_played = deal("tripeaks", 4, storage)
    play(half_played, [DRAW])
    session = deal("tripeaks", 617, storage)
    command(session, "way-back")
    assert session.game.id == half_played.game.id


def test_a_lost_deal_under_the_live_verdict_leaves_a_way_back():
    session = visit("deal=4&coach=on")
    play(session, [DRAW])
    lost = numbered_deal(first_unwinnable("tripeaks"), Origin.RANDOM)
    act(session, session.put_on_table(session.games.start(TRIPEAKS, lost)))
    assert (standing(session), view(session)["dead-end-way-back"]["hidden"]) == (
        "This deal could never be won.",
        None,
    )


def test_the_offer_ends_with_a_move_and_does_not_follow_a_win():
    session = winnable_deal("tripeaks")
    command(session, "draw", "new-game", "draw")
    assert not is_offered(session, "way-back")
    win(session)
    command(session, "new-game")
    assert not is_offered(session, "way-back")


def test_a_won_deal_that_is_opened_again_is_a_new_game_but_a_reload_keeps_the_win():
    session = winnable_deal("tripeaks")
    win(session)
    assert reload(session).game.is_won
    act(session, session.open_deal(TRIPEAKS, session.game.deal))
    assert session.game.history.moves == []


def test_the_number_of_a_won_daily_is_a_new_game_too():
    session = visit("daily=today")
    win(session)
    number = session.game.deal.number
    command(session, "new-game")
    assert not deal("tripeaks", number, session.storage).game.is_won


def test_the_way_back_outlasts_a_reload_but_not_a_move():
    session = deal("tripeaks", 4)
    command(session, "draw", "new-game")
    session, moved = reload(session), reload(session)
    command(session, "way-back")
    assert session.game.deal.number == 4
    command(moved, "draw")
    assert not is_offered(reload(moved), "way-back")


def test_a_frame_with_one_deal_and_no_menu_keeps_a_way_back_to_that_deal():
    first = visit("deal=617&only=1", framed=True)
    command(first, "new-game", "draw")
    later = visit("deal=617&only=1", first.storage, framed=True)
    assert later.game.id == first.game.id
    command(later, "way-back")
    assert later.game.deal.number == 617


def test_the_game_that_the_way_back_leads_to_is_kept_however_old():
    session = deal("tripeaks", 617)
    switch(session, "pyramid")
    for _ in range(KEPT_LATEST + 1):
        command(session, "draw", "new-game")
    switch(session, "tripeaks")
    command(session, "new-game")
    clean_up(session)
    command(session, "way-back")
    assert session.game.deal.number == 617
