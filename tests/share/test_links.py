from datetime import date, timedelta

import pytest
from hypothesis import given, strategies

from game.deals.deal import Origin
from game.deals.dealer import daily_deal
from game.deals.numbers import numbered_deck
from game.rules.deck import deck_text
from game.rules.position import DRAW
from game.rules.pyramid import PYRAMID
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import first_losable
from tests.support.sessions import (
    NOW,
    command,
    deal,
    is_offered,
    play,
    reload,
    said,
    switch,
    view,
    visit,
)
from tools.harness.memory_storage import MemoryStorage

TYPED = deck_text(numbered_deck(9), "")


def test_cards_beat_deal_which_beats_daily():
    assert visit(f"daily=today&deal=5&cards={TYPED}").game.deal.cards == numbered_deck(9)
    assert visit("daily=today&deal=5&unknown=1").game.deal.number == 5
    assert visit("daily=today").game.deal == daily_deal("tripeaks", date(2026, 12, 25))


@pytest.mark.parametrize(
    "query",
    [
        "game=golf",
        "deal=0",
        "deal=",
        "cards=7H7H",
        "daily=2026-02-30",
        "level=x",
        "theme=1",
        "rules=strict",
        "sums=2",
        "lang=xx",
        "only=yes",
        "puzzle=301",
        "puzzle=x",
        "beat=-1",
    ],
)
def test_a_bad_value_is_named_and_a_game_is_dealt(query):
    session = visit(query)
    assert said(session).startswith(f"The link's {query.split('=')[0]} could not be used")
    assert session.game.history.position.cards_left == 28


@given(
    name=strategies.sampled_from(
        ["game", "deal", "cards", "daily", "level", "embed", "id", "rules", "only", "beat"]
    ),
    value=strategies.text(),
)
def test_any_link_gives_a_game_and_an_address(name, value):
    storage = MemoryStorage()
    session = visit(f"{name}={value}", storage)
    assert session.game.history.position.cards_left == 28
    assert visit(session.query, storage).game.id == session.game.id


def test_link_settings_hold_for_the_visit_only():
    storage = MemoryStorage()
    linked = visit("level=hard&coach=on&theme=dark", storage)
    assert (linked.game.deal.origin, linked.settings["theme"]) == (Origin.HARD, "dark")
    later = visit("", storage).settings
    assert [later["level"], later["coach"], later["theme"]] == ["medium", "off", "system"]


def test_the_last_game_played_is_the_default():
    storage = MemoryStorage()
    assert visit("", storage).game.rules.name == "tripeaks"
    visit("game=pyramid", storage)
    assert visit("", storage).game.rules.name == "pyramid"


def test_a_link_resumes_its_game_and_leaves_the_address_after_new_game():
    storage = MemoryStorage()
    play(deal("pyramid", 3, storage), [DRAW] * 2)
    session = deal("pyramid", 3, storage)
    assert (session.game.history.cursor, session.query) == (2, "?game=pyramid&deal=3")
    command(session, "new-game")
    assert session.query == "?game=pyramid"


def test_a_frame_follows_its_link_only_once():
    storage = MemoryStorage()
    first = visit("deal=3", storage, framed=True)
    command(first, "new-game")
    assert visit("deal=3", storage, framed=True).game.id == first.game.id
    assert visit("deal=4", storage, framed=True).game.deal.number == 4
    assert visit("game=pyramid&deal=4", storage, framed=True).game.deal.number == 4


def test_the_address_keeps_the_day_and_drops_a_setting_that_the_player_changed():
    session = visit("daily=today&coach=on&theme=dark")
    session.settings.choose("coach", "off")
    assert session.query == "?theme=dark&game=tripeaks&daily=2026-12-25"


def test_a_frame_reopens_the_game_that_was_played_last():
    first = visit("game=pyramid", framed=True)
    switch(first, "tripeaks")
    play(first, [DRAW])
    assert visit("game=pyramid", first.storage, framed=True).game.id == first.game.id


def test_a_frame_with_todays_daily_follows_it_again_tomorrow():
    first = visit("daily=today", framed=True)
    later = visit("daily=today", first.storage, framed=True, now=NOW + timedelta(1))
    assert later.game.deal.day == date(2026, 12, 26)


def test_rules_come_in_any_order_and_case_and_last_for_the_visit():
    session = visit("game=pyramid&rules=Strict,PASSES-3")
    command(session, "new-game")
    assert session.game.rules.text == "passes-3,strict"
    assert reload(session).game.id == session.game.id
    later = visit("", session.storage)
    assert later.game.id == session.game.id
    command(later, "new-game")
    assert later.game.rules == PYRAMID


@pytest.mark.parametrize(
    "query", ["deal=4", f"cards={TYPED}", "daily=today", "daily=today&rules=open"]
)
def test_a_linked_deal_is_classic_whatever_the_setting_and_a_daily_always(query):
    first = visit()
    first.settings.choose("rules-tripeaks", "streaks")
    assert visit(query, first.storage).game.rules == TRIPEAKS


def test_one_games_rules_leave_the_address_with_that_game():
    session = visit("game=tripeaks&rules=open")
    switch(session, "pyramid")
    assert (session.query, reload(session).link.problems) == ("?game=pyramid", [])
    switch(session, "tripeaks")
    assert session.query == "?game=tripeaks&rules=open"


def test_only_one_game_gives_no_help():
    session = visit("game=pyramid&deal=1&only=1&coach=on")
    command(session, "hint", "watch", "review", "rewind")
    assert (session.table.hint, session.table.replay, session.game.helped) == ((), None, False)
    assert view(session)["verdict"]["hidden"] == ""

    number, line = first_losable("pyramid")
    session = visit(f"game=pyramid&deal={number}&only=1")
    play(session, line)
    assert not is_offered(session, "rewind")
    assert not is_offered(session, "review")


@pytest.mark.parametrize("name", ["cards", "deal", "daily", "rules"])
def test_a_very_long_value_gets_a_short_refusal(name):
    refusal = said(visit(f"{name}=Deal{'+' * 60_000}x"))
    assert refusal.startswith(f"The link's {name} could not be used")
    assert len(refusal) < 300


@pytest.mark.parametrize(
    "query",
    [
        "game=pyramid&cards=daily+2026-12-25",
        "game=tripeaks&cards=daily+2030-01-01",
        "game=tripeaks&rules=open&cards=daily+today",
    ],
)
def test_a_cards_link_is_never_a_daily(query):
    dealt = visit(query).game.deal
    assert (dealt.origin, dealt.day) == (Origin.CHOSEN, None)


def test_words_in_a_links_cards_are_obeyed_or_refused():
    assert str(visit("cards=Pyramid deal 1 with passes-1").game.rules) == "pyramid passes-1"
    assert "These cards are for Pyramid." in said(visit("game=tripeaks&cards=Pyramid deal 1"))
