from datetime import date

import pytest
from hypothesis import given, strategies

from game.deals.deal import Origin, numbered_deal
from game.deals.dealer import daily_deal
from game.deals.numbers import numbered_deck
from game.deals.reader import read_deal
from game.play import embed, sharing
from game.rules.deck import CARDS, deck_text
from game.rules.position import DRAW
from tests.support.helpers import each_game
from tests.support.memory_storage import MemoryStorage
from tests.support.sessions import command, deal, play, said, visit, win, winnable_deal

TYPED = deck_text(numbered_deck(9), "")
SITE = "https://example.org/cairn/"


def test_cards_beat_deal_which_beats_daily():
    assert visit(f"daily=today&deal=5&cards={TYPED}").match.deal.deck == numbered_deck(9)
    assert visit("daily=today&deal=5&unknown=1").match.deal.number == 5
    assert visit("daily=today").match.deal == daily_deal("tripeaks", date(2026, 12, 25))


@pytest.mark.parametrize(
    "query",
    ["game=golf", "deal=0", "deal=", "cards=7H7H", "daily=2026-02-30", "level=x", "theme=1"],
)
def test_a_bad_value_is_named_and_a_game_is_dealt(query):
    session = visit(query)
    assert said(session).startswith(f"The link's {query.split('=')[0]} could not be used")
    assert session.match.history.position.cards_left == 28


@given(
    name=strategies.sampled_from(["game", "deal", "cards", "daily", "level", "embed", "id"]),
    value=strategies.text(),
)
def test_any_link_gives_a_game_and_an_address(name, value):
    storage = MemoryStorage()
    session = visit(f"{name}={value}", storage)
    assert session.match.history.position.cards_left == 28
    assert visit(session.query, storage).match.id == session.match.id


def test_link_settings_hold_for_the_visit_only():
    storage = MemoryStorage()
    linked = visit("level=hard&coach=on&theme=dark", storage)
    assert (linked.match.deal.kind, linked.settings["theme"]) == (Origin.HARD, "dark")
    later = visit("", storage).settings
    assert [later["level"], later["coach"], later["theme"]] == ["winnable", "off", "system"]


def test_the_last_game_played_is_the_default():
    storage = MemoryStorage()
    assert visit("", storage).match.game == "tripeaks"
    visit("game=pyramid", storage)
    assert visit("", storage).match.game == "pyramid"


def test_a_link_resumes_its_game_and_leaves_the_address_after_new_game():
    storage = MemoryStorage()
    play(deal("pyramid", 3, storage), [DRAW] * 2)
    session = deal("pyramid", 3, storage)
    assert (session.match.history.cursor, session.query) == (2, "?game=pyramid&deal=3")
    command(session, "new-game")
    assert session.query == "?game=pyramid"


def test_a_frame_follows_its_link_only_once():
    storage = MemoryStorage()
    first = visit("deal=3", storage, framed=True)
    command(first, "new-game")
    assert visit("deal=3", storage, framed=True).match.id == first.match.id
    assert visit("deal=4", storage, framed=True).match.deal.number == 4
    assert visit("game=pyramid&deal=4", storage, framed=True).match.deal.number == 4


def test_the_address_keeps_the_day_and_drops_a_setting_that_the_player_changed():
    session = visit("daily=today&coach=on&theme=dark")
    session.settings.choose("coach", "off")
    assert session.query == "?daily=2026-12-25&theme=dark&game=tripeaks"


def test_python_takes_over_the_deals_that_were_painted():
    painted = {
        "tripeaks": numbered_deal(11, Origin.EASY),
        "pyramid": numbered_deal(12, Origin.EASY),
    }
    session = visit(painted=painted)
    assert session.match.deal.number == 11
    session.switch_game("pyramid")
    assert session.match.deal.number == 12


@pytest.mark.parametrize("query", ["deal=77", f"cards={TYPED}", "daily=2026-03-01"])
def test_what_is_shared_opens_the_same_cards(query):
    match = visit(f"game=pyramid&{query}").match
    opened = visit(sharing.deal_text(match, SITE).removeprefix(SITE)).match
    assert (opened.game, opened.deal) == (match.game, match.deal)
    assert read_deal(sharing.deal_text(match, None)).deck == match.deal.deck


@each_game
def test_a_shared_result_names_no_card(game):
    session = winnable_deal(game)
    win(session)
    text = sharing.result_text(session.match, SITE)
    assert f"Won in {session.match.history.cursor} moves" in text
    assert not [card for card in CARDS.values() if card.code in text or card.name in text]


@pytest.mark.parametrize(
    "order",
    [
        "undo",
        {"type": "hint"},
        {"type": "new-game", "game": "golf"},
        {"type": "new-game", "game": ["pyramid"]},
        {"type": "new-game", "deal": 0},
        {"type": "new-game", "deal": 1.5},
        {"type": "new-game", "deal": True},
    ],
)
def test_a_frame_ignores_what_is_not_an_order(order):
    session = deal("tripeaks")
    play(session, [DRAW])
    embed.obey(session, order)
    assert (session.match.deal.number, session.match.history.cursor) == (1, 1)
