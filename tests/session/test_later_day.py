"""A visit on a later day never opens on an old win, and Today's games lead back to the player's."""

from datetime import timedelta

import pytest

from tests.support.sessions import NOW, command, reload, switch, totals, visit, win

TOMORROW = NOW + timedelta(1)


@pytest.mark.parametrize("query", ["", "deal=617", "daily=today", "puzzle=today", "puzzle=3"])
@pytest.mark.parametrize("has_own_game", [True, False])
@pytest.mark.parametrize("is_same_tab", [True, False])
def test_a_later_day_opens_a_game_to_play(query, has_own_game, is_same_tab):
    own = visit("game=tripeaks")
    if has_own_game and query:
        command(own, "draw")
    session = visit(query, own.storage)
    win(session)
    assert reload(session).game.is_won
    later = reload(session, now=TOMORROW) if is_same_tab else visit("", own.storage, now=TOMORROW)
    assert not later.game.is_won and later.game.deal.day is None
    if has_own_game and query:
        assert switch(later, "tripeaks") and later.game.id == own.game.id
    assert False not in totals(later).outcomes


def test_a_games_tab_leads_from_a_won_daily_back_to_the_players_own_game():
    own = visit("game=tripeaks")
    command(own, "draw")
    session = visit("daily=today", own.storage)
    win(session)
    switch(session, "pyramid")
    switch(session, "tripeaks")
    assert session.game.id == own.game.id
