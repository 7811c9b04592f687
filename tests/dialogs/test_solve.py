"""Entering cards in Solve, by pad, by keys and as text."""

import pytest

from game.deals.numbers import numbered_deck
from game.records.store import PREFIX
from game.rules.deck import deck_text
from game.rules.games import GAMES
from game.share import texts
from tests.support.dialogs import Opened
from tests.support.helpers import first_unwinnable, first_winnable
from tests.support.other_app import OtherApp
from tests.support.sessions import command, deal, reload, run_background, view, visit, win

DECK = numbered_deck(2)
THREE_PASSES = "passes-3,strict,two-piles"


def solve(game="pyramid"):
    return Opened(deal(game, 99), "solve")


def ranks(opened):
    return [card and card.rank for card in opened.session.drafts.draft.cards]


def places(opened):
    parts = ("tableau", "waste", "stock")
    return [place for part in parts for place in opened.children(f"solve-{part}")]


def chosen(opened):
    return [int(place["data-value"]) for place in places(opened) if place["aria-current"]]


def test_the_pad_fills_place_after_place_and_the_last_card_fills_itself():
    opened = solve()
    assert opened.standing == "Copy the deal as it starts in your game. Enter row 1, card 1."
    opened.enter(DECK[:28])
    assert "Go through the stock once" in opened.standing
    opened.enter(DECK[28:51])
    assert ranks(opened) == [card.rank for card in DECK]
    assert opened.standing == "This Pyramid deal can be won (rules: Classic)."
    assert opened.shows("solve-show")
    assert not opened.shows("solve-pad")


def test_tripeaks_asks_for_the_face_up_cards_first_and_then_offers_to_lead():
    opened = solve("tripeaks")
    opened.enter(DECK[18:28])
    assert (opened.standing, opened.shows("solve-lead")) == ("Enter the waste card.", False)
    opened.enter(DECK[28:29])
    assert opened.shows("solve-lead")
    assert ranks(opened).count(None) == 41


def test_pyramid_has_no_verdict_and_no_lead_while_a_card_is_unknown():
    opened = solve()
    opened.enter(DECK[:28])
    for _ in range(24):
        opened.press("rank", "")
        assert "won" not in opened.standing
        assert not any(map(opened.shows, ("solve-lead", "solve-show", "solve-play")))


def test_a_rank_is_used_up_after_four_except_where_it_already_lies():
    opened = solve()
    for _ in range(4):
        opened.press("rank", 5)
    assert opened.children("solve-ranks")[4]["aria-disabled"]
    assert "All four" in opened.press("rank", 5).message.shown
    assert ranks(opened)[4] is None
    opened.press("place", 1)
    assert not opened.children("solve-ranks")[4]["aria-disabled"]
    opened.press("rank", 6)
    assert (ranks(opened)[:4], chosen(opened)) == ([5, 6, 5, 5], [4])


def test_two_cards_of_a_full_deal_can_be_swapped():
    opened = solve()
    opened.enter(DECK[:51])
    for action, value in (("place", 0), ("rank", ""), ("place", 2), ("rank", DECK[0].rank)):
        opened.press(action, value)
    assert ranks(opened)[:3] == [DECK[2].rank, DECK[1].rank, DECK[0].rank]
    assert opened.dialog.awaits


def test_keys_enter_move_and_take_back():
    opened = solve()
    for key in "a10Q?7":
        opened.key(key)
    assert ranks(opened)[:6] == [1, 10, 12, None, 7, None]
    opened.key("Backspace")
    assert (ranks(opened)[4], chosen(opened)) == (None, [4])
    opened.key("ArrowLeft")
    assert opened.dialog.focus == "solve-place-3"
    assert [place["id"] for place in places(opened) if place["tabindex"] == "0"] == [
        "solve-place-3"
    ]
    assert opened.key("k").message.spoken == "king, row 3, card 1"
    assert opened.key("Tab") is None


def test_made_up_suits_are_neither_shown_nor_spoken():
    opened = solve()
    opened.enter(DECK[:51])
    assert opened["solve-cards"]["data-suitless"] is not None
    assert not [place for place in places(opened) if " of " in place["aria-label"]]
    opened.choose("text", deck_text(DECK))
    assert opened["solve-cards"]["data-suitless"] is None
    assert [place["data-face"] for place in places(opened)] == [card.code for card in DECK]


def test_the_draft_survives_a_reload_with_its_rules():
    opened = solve()
    opened.choose("rules", THREE_PASSES)
    opened.enter(DECK[:30])
    again = Opened(reload(opened.session), "solve")
    assert again.dialog.view() == opened.dialog.view()
    assert again["solve-rules"]["value"] == THREE_PASSES


@pytest.mark.parametrize("damage", ["[", '{"version":1,"game":"pyramid","cards":"AS","moves":""}'])
def test_a_damaged_draft_gives_an_empty_one(damage):
    session = deal("pyramid")
    session.storage.items[f"{PREFIX}draft:solve"] = damage
    assert ranks(Opened(reload(session), "solve")) == [None] * 52


@pytest.mark.parametrize(
    ("text", "cause"), [("617 618", "617"), ("7H 7H 8C", "3"), ("hello", "No cards found")]
)
def test_refused_text_names_its_cause_and_keeps_the_draft(text, cause):
    opened = solve()
    opened.enter(DECK[:9])
    before = ranks(opened)
    assert cause in opened.choose("text", text).message.shown
    assert (ranks(opened), opened["solve-text"]["value"]) == (before, text)


def test_refused_text_is_not_given_the_verdict_of_the_deal_before():
    opened = solve()
    for text, is_answered in (("Pyramid deal 617", True), ("617 618", False), ("", True)):
        opened.choose("text", text)
        assert ("can be won" in opened.dialog.standing_text()) == is_answered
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


def test_a_deal_number_shows_no_hidden_card():
    opened = solve("tripeaks")
    opened.choose("text", "2")
    assert [place["data-face"] for place in places(opened) if place["data-face"]] == [
        card.code for card in DECK[18:29]
    ]
    assert opened.standing.startswith("This is deal 2.")


def test_a_verdict_names_its_rules_and_a_lost_deal_offers_no_solution():
    opened = solve()
    opened.choose("text", deck_text(numbered_deck(first_unwinnable("pyramid"))))
    opened.choose("rules", "passes-1,strict")
    assert opened.standing == "This Pyramid deal cannot be won (rules: 1 pass · Strict)."
    assert not opened.shows("solve-show")


def test_the_solution_wins_in_the_other_app_and_leaves_the_records_alone():
    opened = solve()
    session = opened.session
    command(session, "draw")
    run_background(session)
    before = dict(session.storage.items)
    opened.choose("rules", THREE_PASSES)
    opened.enter(DECK[:51])
    other = OtherApp(session.drafts.draft.rules, DECK)
    opened.press("show")
    assert not session.table.replay.is_running
    while not other.is_won:
        other.obey(session.table.replay.caption(), session.table.replay.marked)
        command(session, "next")
    assert session.table.replay.caption() == "That wins."
    command(session, "cancel")
    run_background(session)
    changed = {key for key, text in session.storage.items.items() if before.get(key) != text}
    assert changed == {f"{PREFIX}draft:solve"}
    assert view(session)["moves"]["text"] == "1"


def test_the_solution_of_the_deal_on_the_table_is_help():
    number, _ = first_winnable("tripeaks")
    opened = Opened(deal("tripeaks", number), "solve")
    opened.choose("text", str(number))
    assert not opened.session.game.helped
    opened.press("show")
    assert opened.session.game.helped


SHARED = [
    "game=tripeaks&deal=617",
    "game=tripeaks&deal=617&rules=open,streaks",
    f"game=pyramid&deal=2&rules={THREE_PASSES}",
    "game=pyramid&daily=2026-12-24",
    "game=tripeaks&daily=today",
    f"game=pyramid&cards={deck_text(DECK, '')}",
]


@pytest.mark.parametrize("site", [None, "https://example.org/cairn/"])
@pytest.mark.parametrize("query", SHARED)
def test_all_that_the_game_shares_is_read_back_from_the_field_and_from_a_file(query, site):
    sender = visit(query)
    sender.site, game = site, sender.game
    win(sender)
    shared = [Opened(sender, "share")["share-text"]["value"]]
    if game.deal.number:
        shared.append(Opened(sender, "share", "result")["share-text"]["value"])
    if site:
        embed = Opened(sender, "embed")
        embed.choose("deal", "on")
        shared += [embed["embed-text"]["value"], f"Try this ({texts.deal_text(game, site)})!"]
    for text in shared:
        for by_file in (False, True):
            opened = solve(next(name for name in GAMES if name != game.rules.name))
            opened.read_file(text.encode("utf-16")) if by_file else opened.choose("text", text)
            opened.press("play")
            got = opened.session.game
            assert (got.rules, got.deal.cards) == (game.rules, game.deal.cards), text
            assert (got.deal.number, got.deal.day) == (game.deal.number, game.deal.day)


@pytest.mark.parametrize("choice", [("game", "tripeaks"), ("rules", "passes-1,strict")])
def test_a_daily_under_other_rules_is_no_daily(choice):
    opened = solve()
    opened.choose("text", "?game=pyramid&daily=today")
    opened.choose(*choice)
    opened.press("play")
    assert opened.session.game.deal.day is None


def test_playing_the_deal_just_won_starts_afresh():
    number, _ = first_winnable("tripeaks")
    opened = Opened(deal("tripeaks", number), "solve")
    win(opened.session)
    opened.choose("text", str(number))
    opened.press("play")
    assert opened.session.game.history.cursor == 0
