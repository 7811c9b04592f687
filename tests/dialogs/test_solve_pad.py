"""Entering cards in Solve, by pad and by keys."""

import pytest

from game.rules.deck import deck_text
from game.rules.games import GAMES
from tests.support.dialogs import Opened
from tests.support.other_app import OtherApp, half_played
from tests.support.sessions import reload
from tests.support.solving import DECK, places, ranks, solve


def chosen(opened):
    return [int(place["data-value"]) for place in places(opened) if place["aria-current"]]


def test_the_pad_fills_place_after_place_and_the_last_card_fills_itself():
    opened = solve()
    assert opened.standing == "Copy your game as it stands. Enter row 1, card 1."
    opened.enter(DECK[:28])
    assert "Draw through the stock" in opened.standing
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
        opened.press("unknown")
        assert "won" not in opened.standing
        assert not any(map(opened.shows, ("solve-lead", "solve-show", "solve-play")))


def test_a_rank_is_used_up_after_four_except_where_it_already_lies():
    opened = solve()
    for _ in range(4):
        opened.press("rank", 5)
    assert opened.children("solve-ranks")[4]["aria-disabled"]
    assert "All four" in opened.press("rank", 5).message.shown
    assert ranks(opened)[4] is None
    opened.press("cell", 1)
    assert not opened.children("solve-ranks")[4]["aria-disabled"]
    opened.press("rank", 6)
    assert (ranks(opened)[:4], chosen(opened)) == ([5, 6, 5, 5], [4])


def test_two_cards_of_a_full_deal_can_be_swapped():
    opened = solve()
    opened.enter(DECK[:51])
    for action, value in (("cell", 0), ("unknown", ""), ("cell", 2), ("rank", DECK[0].rank)):
        opened.press(action, value)
    assert ranks(opened)[:3] == [DECK[2].rank, DECK[1].rank, DECK[0].rank]
    assert opened.shows("solve-play")


def test_keys_enter_move_and_take_back():
    opened = solve()
    for key in "a10Q?7":
        opened.key(key)
    assert ranks(opened)[:6] == [1, 10, 12, None, 7, None]
    opened.key("Backspace")
    assert (ranks(opened)[4], chosen(opened)) == (None, [4])
    opened.key("ArrowLeft")
    assert opened.dialog.focus == "solve-tableau-3"
    assert [place["id"] for place in places(opened) if place["tabindex"] == "0"] == [
        "solve-tableau-3"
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


@pytest.mark.parametrize(("game", "most_taps"), [("tripeaks", 31), ("pyramid", 54)])
def test_a_half_played_game_goes_in_by_answering_the_prompts(game, most_taps):
    rules = GAMES[game]
    for number in range(1, 5):
        opened, start = solve(game), half_played(rules, number, 6 * number)
        assert OtherApp(rules, start).type_into(opened) <= most_taps
        draft = Opened(reload(opened.session), "solve").dialog.draft
        assert draft == opened.dialog.draft
        assert len(draft.start.stock) == len(start.stock)
        for cell in draft.needed:
            card = start.waste[-1] if game == "tripeaks" and cell.part == "waste" else None
            assert draft.cards[cell].rank == (card or getattr(start, cell.part)[cell.number]).rank
        assert [*map(bool, draft.start.tableau)] == [*map(bool, start.tableau)]
        assert opened.shows("solve-play" if game == "pyramid" else "solve-lead")


def gone(opened):
    return [slot for slot, place in enumerate(places(opened)[:28]) if place["data-gone"] == ""]


def test_a_card_that_is_gone_takes_those_on_it_along_and_brings_back_those_beneath():
    opened = solve()
    opened.press("cell", 10)
    opened.key("-")
    assert (gone(opened), chosen(opened)) == ([10, 15, 16, 21, 22, 23], [0])
    opened.press("cell", 21)
    opened.press("rank", 4)
    assert gone(opened) == [16, 22, 23]


def test_the_last_rank_is_not_filled_in_while_a_card_is_out_of_play():
    opened = solve()
    deck = sorted(DECK)  # so that only kings are left
    opened.enter(deck[:27])
    opened.press("gone")
    opened.enter(deck[27:49])
    assert ranks(opened)[-2:] == [None, None]


def test_an_impossible_position_is_named_and_can_be_undone():
    opened = solve()
    opened.enter(DECK[:9])
    before = ranks(opened)
    opened.press("cell", 0)
    opened.press("gone")
    assert opened.standing.startswith("Every card is gone from the table")
    opened.press("undo")
    assert ranks(opened) == before
    opened.choose("text", "TriPeaks deal 2")
    opened.press("cell", 28)
    opened.press("gone")
    assert opened.standing == "TriPeaks needs a card on the waste."
    assert not any(map(opened.shows, ("solve-lead", "solve-show", "solve-play")))


def test_a_53rd_card_is_refused():
    opened = solve("tripeaks")
    opened.press("gone")
    opened.press("cell", 29)
    opened.press("unknown")
    opened.press("cell", 18)
    assert "more than 52 cards" in opened.press("rank", 3).message.shown
