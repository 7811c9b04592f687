import pytest

from game.play import focus, gestures
from game.play.gestures import Play, Refuse, Select
from game.rules.position import DRAW, FOUNDATION, STOCK, WASTE
from game.rules.pyramid import PYRAMID
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import position

# The 9 of diamonds lies under the 4 of spades alone, and the 5 of hearts under two cards.
PAIRS = position(
    {15: "9D", 21: "4S", 18: "5H", 24: "6C", 25: "KD", 27: "7S"}, stock="2C", waste="7H"
)
PEAKS = position({9: "8D", 18: "5C", 19: "TS", 27: "KD"}, stock="2C", waste="9H")


@pytest.mark.parametrize(
    ("selected", "place", "meaning"),
    [
        (None, 24, Select(24)),
        (24, 24, Select(None)),
        (24, 27, Play((24, 27))),
        (24, WASTE, Play((24, WASTE))),
        (WASTE, 24, Play((WASTE, 24))),
        (24, 21, Select(21)),
        (24, 25, Play((25,))),
        (24, STOCK, Play(DRAW)),
        (21, 15, Play((21, 15))),
    ],
)
def test_a_tap_in_pyramid(selected, place, meaning):
    assert gestures.tap(PYRAMID, PAIRS, selected, place) == meaning


@pytest.mark.parametrize(
    ("rules", "now", "place", "reason"),
    [
        (PYRAMID, PAIRS, 15, "Select 4 of spades first"),
        (PYRAMID, PAIRS, 18, "covered by 6 of clubs and king of diamonds"),
        (PYRAMID, PAIRS, FOUNDATION, "Only a king"),
        (PYRAMID, position({27: "7S"}), STOCK, "The stock and the waste are empty."),
        (TRIPEAKS, PEAKS, 18, "5 doesn't fit on 9. Play an 8 or 10."),
        (TRIPEAKS, PEAKS, 9, "That card is face down."),
        (TRIPEAKS, PEAKS._replace(stock=()), STOCK, "The stock is empty."),
    ],
)
def test_a_refused_tap_says_why(rules, now, place, reason):
    assert reason in gestures.tap(rules, now, None, place).reason


@pytest.mark.parametrize(
    ("rules", "now", "source", "targets"),
    [
        (PYRAMID, PAIRS, 24, {27, WASTE}),
        (PYRAMID, PAIRS, 21, {15}),
        (PYRAMID, PAIRS, 25, {FOUNDATION}),
        (PYRAMID, PAIRS, WASTE, {24}),
        (PYRAMID, PAIRS, 15, set()),
        (TRIPEAKS, PEAKS, 19, {WASTE}),
        (TRIPEAKS, PEAKS, STOCK, set()),
    ],
)
def test_where_a_card_can_be_dropped(rules, now, source, targets):
    assert set(gestures.drop_moves(rules, now, source)) == targets


def test_a_drop_on_the_wrong_card_gives_the_sum():
    assert gestures.drop(PYRAMID, PAIRS, 24, 21) == Refuse("6 and 4 make 10, not 13.")


@pytest.mark.parametrize(
    ("key", "focused", "selected", "expected"),
    [
        ("ArrowRight", 21, None, 24),
        ("ArrowRight", 27, None, 27),
        ("ArrowLeft", 27, None, 25),
        ("Home", 25, None, 21),
        ("End", STOCK, None, 27),
        ("ArrowDown", 24, None, STOCK),
        ("ArrowLeft", STOCK, None, WASTE),
        ("ArrowUp", STOCK, None, 25),
        ("ArrowUp", 21, 21, 15),
        ("ArrowUp", 21, None, 21),
        ("ArrowDown", 15, 21, 21),
    ],
)
def test_arrow_keys(key, focused, selected, expected):
    reached = focus.after_key(PYRAMID, PAIRS, key, focused=focused, selected=selected, last_slot=25)
    assert reached == expected


def test_focus_goes_to_an_uncovered_card_then_the_nearest_then_the_stock():
    assert focus.nearest(PYRAMID, PAIRS.without(21), 21) == 15
    assert focus.nearest(PYRAMID, PAIRS.without(27), 27) == 25
    assert focus.nearest(PYRAMID, position({}), 0) == STOCK


def test_a_game_in_which_some_rank_takes_nothing_can_still_explain(monkeypatch):
    monkeypatch.setattr(TRIPEAKS, "partner_ranks", lambda rank: ())
    assert gestures.tap(TRIPEAKS, PEAKS, None, 18).reason.endswith("Nothing fits now.")
