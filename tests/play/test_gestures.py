import re
from random import Random

import pytest

from game.play import gestures
from game.play.gestures import Play, Refuse, Select
from game.rules.games import read_rules
from game.rules.position import DRAW, FOUNDATION, NEXT, STOCK, WASTE
from game.rules.pyramid import PYRAMID
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import (
    each_variant,
    position,
    random_game,
)

# The 9 of diamonds lies under the 4 of spades alone, and the 5 of hearts under two cards.
PAIRS = position(
    {15: "9D", 21: "4S", 18: "5H", 24: "6C", 25: "KD", 27: "7S"}, stock="2C", waste="7H"
)
PEAKS = position({9: "8D", 18: "5C", 19: "TS", 27: "KD"}, stock="2C", waste="9H")
RESERVE = position({27: "7S"}, stock="6C KD", waste="7H")
TWO_PILES, STRICT, ONE_PASS = (
    read_rules("pyramid", word) for word in ("two-piles", "strict", "passes-1")
)
NO_WRAP, OPEN = (read_rules("tripeaks", word) for word in ("no-wrap", "open"))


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
        (TRIPEAKS, PEAKS, 18, "5 doesn't fit on 9. Play an 8 or a 10."),
        (TRIPEAKS, PEAKS, 9, "That card is face down."),
        (TRIPEAKS, PEAKS._replace(stock=()), STOCK, "The stock is empty."),
        (PYRAMID, position({27: "7S"}, stock="2C"), WASTE, "The waste is empty. Draw"),
        (PYRAMID, position({27: "7S"}), WASTE, "The stock and the waste are empty."),
        (STRICT, PAIRS, 15, "a card cannot pair with one that it lies on"),
        (ONE_PASS, PAIRS._replace(stock=()), STOCK, "no more passes"),
        (TWO_PILES, PAIRS._replace(stock=()), NEXT, "The stock is empty."),
        (NO_WRAP, position({27: "KD"}, waste="AH"), 27, "king and ace do not connect. Play a 2."),
        (NO_WRAP, position({27: "5D"}, waste="KH"), 27, "5 doesn't fit on king. Play a queen."),
        (OPEN, PEAKS, 9, "8 of diamonds is covered by 5 of clubs and 10 of spades."),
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
        (TRIPEAKS, PEAKS, STOCK, {NEXT, WASTE}),
        (TRIPEAKS, PEAKS._replace(stock=()), STOCK, set()),
        (TWO_PILES, RESERVE, NEXT, {27, WASTE}),
        (TWO_PILES, RESERVE, WASTE, {NEXT}),
    ],
)
def test_where_a_card_can_be_dropped(rules, now, source, targets):
    assert set(gestures.drop_moves(rules, now, source)) == targets


def test_a_drop_on_the_wrong_card_gives_the_sum():
    assert gestures.drop(PYRAMID, PAIRS, 24, 21) == Refuse("6 and 4 make 10, not 13.")


def test_a_drop_is_aimed_at_cards_of_any_rank_and_least_at_covered_ones():
    piles = {STOCK, WASTE, FOUNDATION}
    assert gestures.drops_from(PYRAMID, PAIRS, 21, sums=True) == (
        {15, 24, 25, 27} | piles,
        {18},
        {15},
    )
    assert gestures.drops_from(STRICT, PAIRS, 21, sums=True).unlikely == {15, 18}


def test_a_card_that_plays_alone_is_aimed_only_at_its_pile():
    assert gestures.drops_from(PYRAMID, PAIRS, 25, sums=True)[:2] == ({FOUNDATION}, set())
    assert gestures.drops_from(TRIPEAKS, PEAKS, 19, sums=True)[:2] == ({WASTE}, set())


def test_dragging_the_stock_to_the_waste_draws():
    for rules, now in ((TRIPEAKS, PEAKS), (PYRAMID, PAIRS), (TWO_PILES, RESERVE)):
        assert gestures.drop(rules, now, STOCK, WASTE) == Play(DRAW)
    assert gestures.drop(TWO_PILES, RESERVE._replace(waste=()), NEXT, WASTE) == Play(DRAW)


@each_variant
def test_every_gesture_makes_a_legal_move_a_selection_or_a_sentence(rules):
    places, rng = [*rules.layout.slots, *rules.piles], Random(1)
    for now, move in list(random_game(rules, 3, 90))[::6]:
        for place in places:
            other = rng.choice([None, *places])
            selected = move[0] if len(move) == 2 else None
            for meaning in (
                gestures.tap(rules, now, selected, place),
                gestures.drop(rules, now, place, other),
            ):
                match meaning:
                    case Play(made):
                        assert rules.is_legal(now, made)
                    case Select(chosen):
                        assert chosen is None or rules.is_available(now, chosen)
                    case Refuse(reason):
                        assert re.fullmatch(r"[A-Z0-9].+\.", reason)
                        assert "make 13, not" not in reason


def test_with_sums_off_a_dragged_card_lights_up_the_wrong_partners_too():
    assert gestures.drops_from(PYRAMID, PAIRS, 24, sums=True).lit == {27, WASTE}
    lit = gestures.drops_from(PYRAMID, PAIRS, 24, sums=False).lit
    assert (lit >= {21, 25, 27, WASTE}, lit & {15, 18, 24}) == (True, set())
    assert gestures.drops_from(PYRAMID, PAIRS, 25, sums=False).lit == {FOUNDATION}
    assert gestures.drops_from(TRIPEAKS, PEAKS, 19, sums=False).lit == {WASTE}
