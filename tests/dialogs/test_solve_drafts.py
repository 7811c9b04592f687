"""Solve's draft through a reload, Undo, refused text and damage."""

import json
from random import Random

import pytest

from game.dialogs.solve_table import cells_of
from game.records.store import PREFIX
from game.rules.deck import deck_text
from game.rules.games import GAMES
from tests.support.dialogs import Opened
from tests.support.sessions import deal, reload
from tests.support.solving import DECK, THREE_PASSES, places, ranks, solve

STORED = {"version": 3, "game": "pyramid", "cards": deck_text(DECK), "waste": 0, "goal": "clear"}


def test_the_draft_survives_a_reload_with_its_rules():
    opened = solve()
    opened.choose("rules", THREE_PASSES)
    opened.enter(DECK[:30])
    again = Opened(reload(opened.session), "solve")
    assert places(again) == places(opened)
    assert again["solve-rules"]["value"] == THREE_PASSES


@pytest.mark.parametrize("key", ["draft:pyramid", "draft:leading"])
@pytest.mark.parametrize(
    "damage",
    [
        {"cards": "AS"},
        {"cards": "AS " * 52},
        {"cards": "?? " * 53},
        {"waste": "3"},
        {"goal": "gold"},
        {"source": {"game": "pyramid"}},
        {"attempts": [7]},
        {"attempts": [{"answers": "1:stock"}]},
        {"attempts": [{"status": []}]},
    ],
)
def test_a_damaged_draft_gives_an_empty_one(key, damage):
    session, record = deal("pyramid"), STORED
    session.storage.items[PREFIX + key] = json.dumps(record | damage)
    session = reload(session)
    assert (session.table.replay, ranks(Opened(session, "solve"))) == (None, [None] * 52)


def test_each_game_has_its_own_draft():
    opened = solve("tripeaks")
    opened.enter(DECK[:3])
    other = Opened(deal("pyramid", 1, opened.session.storage), "solve")
    other.choose("game", "pyramid")
    assert ranks(other) == [None] * 52
    other.enter(DECK[5:9])
    other.choose("game", "tripeaks")
    assert ranks(other) == ranks(opened)


@pytest.mark.parametrize(
    ("text", "cause"), [("617 618", "617"), ("7H 7H 8C", "3"), ("hello", "card")]
)
def test_refused_text_names_its_cause_and_keeps_the_draft(text, cause):
    opened = solve()
    opened.enter(DECK[:9])
    before = ranks(opened)
    assert cause in opened.choose("text", text).message.shown
    assert (ranks(opened), opened["solve-text"]["value"], opened.standing) == (before, text, "")


def test_refused_text_is_not_given_the_verdict_of_the_deal_before():
    opened = solve()
    for text, is_answered in (("Pyramid deal 617", True), ("617 618", False), ("617", True)):
        opened.choose("text", text)
        assert ("can be won" in opened.standing) == is_answered
        assert (opened["solve-show"]["hidden"] is None) == is_answered


@pytest.mark.parametrize("replace", ["clear", "text"])
def test_undo_brings_back_the_cards_that_were_entered(replace):
    opened = solve()
    opened.enter(DECK[:40])
    before = ranks(opened)
    if replace == "clear":
        opened.press("clear")
    for text in ("6", "61", "617") if replace == "text" else ():
        opened.choose("text", text)
    assert ranks(opened) != before
    assert opened.shows("solve-undo")
    opened.press("undo")
    assert ranks(Opened(reload(opened.session), "solve")) == before


def test_a_stored_deal_number_that_is_not_these_cards_is_dropped():
    opened, key = solve(), f"{PREFIX}draft:pyramid"
    opened.choose("text", "4")
    items = opened.session.storage.items
    items[key] = json.dumps(json.loads(items[key]) | STORED)
    opened = Opened(reload(opened.session), "solve")
    opened.press("play")
    assert (opened.session.game.deal.cards, opened.session.game.deal.number) == (DECK, None)


@pytest.mark.parametrize("game", GAMES)
def test_any_run_of_presses_keeps_a_draft_that_shows_reloads_and_undoes(game):
    opened, rng = solve(game), Random(game)
    first = opened.dialog.draft
    for _ in range(300):
        action = rng.choice(["rank"] * 6 + ["cell", "cell", "gone", "unknown", "undo"])
        values = range(len(cells_of(opened.dialog.draft))) if action == "cell" else range(1, 14)
        opened.press(action, rng.choice(values))
        draft = opened.dialog.draft
        assert opened.dialog.standing_text()
        assert not draft.rules.layout.undermined(draft.start.tableau)
        assert opened.session.drafts.load(game) == draft
    while opened.dialog.view()["solve-undo"]["hidden"] is None:
        opened.press("undo")
    assert opened.dialog.draft == first
