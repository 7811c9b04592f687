import pytest

from game.rules.base import IllegalMoveError
from game.rules.deck import ORDERED_DECK, RANKS, Card
from game.rules.position import DRAW, Position
from game.rules.tripeaks import TRIPEAKS as RULES
from tests.support.helpers import cards, position, score_of


def test_the_peaks_lie_as_the_rules_list_them():
    tops = [[3, 4], [5, 6], [7, 8]]
    seconds = [[9, 10], [10, 11], [12, 13], [13, 14], [15, 16], [16, 17]]
    thirds = [[slot + 9, slot + 10] for slot in range(9, 18)]
    assert RULES.layout.children == tops + seconds + thirds + [[]] * 10
    assert [len(row) for row in RULES.layout.rows] == [3, 6, 9, 10]


def test_the_29th_card_starts_the_waste_and_ten_cards_are_face_up():
    start = RULES.start(ORDERED_DECK)
    assert start == Position(ORDERED_DECK[:28], ORDERED_DECK[29:], (ORDERED_DECK[28],))
    assert [slot for slot in range(28) if RULES.is_face_up(start, slot)] == list(range(18, 28))


@pytest.mark.parametrize("top", RANKS)
def test_only_neighbours_fit_with_king_next_to_ace_and_any_suit(top):
    table = position({})._replace(waste=(Card(top, "C"),))
    for suit in "DS":
        fitting = {
            rank
            for rank in RANKS
            if RULES.is_legal(table._replace(tableau=(Card(rank, suit), *[None] * 27)), (0,))
        }
        assert fitting == {1: {13, 2}, 13: {12, 1}}.get(top, {top - 1, top + 1})


def test_a_run_may_change_direction():
    now = position({0: "6H", 1: "5H", 2: "6S"}, waste="5C")
    for slot in range(3):
        now = RULES.play(now, (slot,))
    assert now.waste == cards("5C 6H 5H 6S")


def test_a_card_turns_over_with_the_move_that_exposes_it():
    now = RULES.play(position({0: "9H", 3: "6H", 4: "7H"}, waste="5C"), (3,))
    assert not RULES.is_face_up(now, 0)
    assert RULES.is_face_up(RULES.play(now, (4,)), 0)


def test_a_draw_is_allowed_beside_a_play_and_there_is_no_redeal():
    now = RULES.play(position({0: "6H"}, stock="9D", waste="5C"), DRAW)
    assert (now.stock, now.waste) == ((), cards("5C 9D"))
    with pytest.raises(IllegalMoveError):
        RULES.play(now, DRAW)


def test_each_card_scores_ten_and_draws_are_free():
    assert score_of(RULES, [DRAW]) == 0
    assert score_of(RULES, [(27,), DRAW, (26,)]) == 20
    assert score_of(RULES, [(slot,) for slot in reversed(range(28))]) == 280


def test_stuck_needs_an_empty_stock_and_nothing_that_fits():
    assert RULES.outcome(position({0: "9H"}, waste="5C")) == "stuck"
    assert RULES.outcome(position({0: "9H"}, stock="2C", waste="5C")) == "playing"
    assert RULES.outcome(position({0: "6H"}, waste="5C")) == "playing"


@pytest.mark.parametrize("stock", ["", "2C 3C"])
def test_the_last_card_wins_whatever_is_in_the_stock(stock):
    won = RULES.play(position({0: "6H"}, stock=stock, waste="5C"), (0,))
    assert RULES.outcome(won) == "won"
    assert not RULES.is_legal(won, DRAW)
