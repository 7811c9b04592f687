import pytest

from game.rules.deck import ORDERED_DECK
from game.rules.position import DRAW, STOCK, WASTE
from game.rules.pyramid import PYRAMID as RULES
from tests.support.helpers import cards, position


def moves(*arguments, **piles):
    return set(RULES.legal_moves(position(*arguments, **piles))) - {DRAW}


def test_seven_rows_face_up_with_24_in_the_stock():
    start = RULES.start(ORDERED_DECK)
    assert [len(row) for row in RULES.layout.rows] == [1, 2, 3, 4, 5, 6, 7]
    assert [RULES.layout.children[slot] for slot in (0, 4, 20, 21)] == [
        [1, 2],
        [7, 8],
        [26, 27],
        [],
    ]
    assert all(RULES.is_face_up(start, slot) for slot in range(28))
    assert (start.stock, start.waste) == (ORDERED_DECK[28:], ())
    assert not RULES.keeps_score


@pytest.mark.parametrize("pair", ["AC QD", "2C JC", "3H TS", "4C 9D", "5C 8D", "6C 7D"])
def test_pairs_total_thirteen_in_either_order(pair):
    low, high = pair.split()
    assert moves({21: low, 27: high}) == {(21, 27), (27, 21)}
    assert moves({21: low}, waste=high) == {(21, WASTE), (WASTE, 21)}


def test_other_totals_do_not_pair():
    assert moves({21: "6C", 22: "6D", 23: "8D"}, waste="QD") == set()


def test_a_child_pairs_with_its_parent_child_first_once_the_other_child_is_gone():
    assert moves({0: "6C", 1: "7D"}) == {(1, 0)}
    assert moves({0: "6C", 1: "7D", 2: "2C"}) == set()


def test_a_half_covered_card_pairs_with_nothing_else_and_a_half_covered_king_stays():
    assert moves({15: "6C", 21: "2C", 27: "7D"}, waste="7S") == set()
    assert moves({0: "KC", 1: "2C"}) == set()


def test_an_available_king_goes_alone_and_never_by_itself():
    assert moves({0: "KC"}, waste="KD") == {(0,), (WASTE,)}
    uncovered = RULES.play(position({0: "KC", 1: "6C", 2: "7C"}, stock="KD"), (1, 2))
    assert RULES.play(uncovered, DRAW) == position({0: "KC"}, waste="KD")


def test_reserve_cards_never_pair_and_the_stock_is_not_playable():
    now = position({0: "6H"}, stock="7C", waste="7D 6D")
    assert list(RULES.legal_moves(now)) == [DRAW]
    assert not RULES.is_legal(now, (STOCK, 0))


def test_the_card_beneath_the_waste_becomes_available():
    now = RULES.play(position({1: "6H", 2: "5H"}, waste="8C 7C"), (WASTE, 1))
    assert RULES.is_legal(now, (WASTE, 2))


def test_reset_keeps_the_order_draws_nothing_and_has_no_limit():
    start = now = position({0: "2H"}, stock="3C 4C 5C")
    for _ in range(10):
        for _ in range(3):
            now = RULES.play(now, DRAW)
        assert now.waste == cards("3C 4C 5C")
        now = RULES.play(now, DRAW)
        assert now == start


def test_with_both_piles_empty_the_stock_does_nothing():
    assert not RULES.is_legal(position({0: "KH"}), DRAW)


@pytest.mark.parametrize(
    ("now", "outcome"),
    [
        (position({0: "2H"}, stock="KC 3C", waste="KD"), "stuck"),
        (position({0: "KH"}), "playing"),
        (position({1: "6H", 2: "7H"}), "playing"),
        (position({0: "6H", 1: "7H"}), "playing"),
        (position({0: "2H"}, stock="3C JC"), "playing"),
        (position({0: "2H"}, waste="JC 3C"), "playing"),
        (position({0: "2H", 1: "KH"}), "playing"),  # lost, but not yet stuck
        (position({}), "won"),
        (position({}, stock="3C", waste="4C"), "won"),
    ],
)
def test_outcome(now, outcome):
    assert RULES.outcome(now) == outcome


def test_being_stuck_blocks_nothing():
    assert RULES.play(position({0: "2H"}, waste="KD"), (WASTE,)).waste == ()
