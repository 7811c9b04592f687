from functools import partial

import pytest

from game.rules.games import GAMES, UnknownRulesError, read_rules, variants
from game.rules.notation import move_text, parse_move
from game.rules.position import DRAW, NEXT, WASTE
from game.rules.pyramid import Pyramid
from game.rules.tripeaks import TriPeaks
from tests.support.helpers import position, score_of


def test_rules_are_values_with_one_spelling():
    rules = read_rules("pyramid", "Two-Piles, STRICT,passes-3")
    assert (rules, rules.text) == (
        Pyramid("passes-3", "strict", "two-piles"),
        "passes-3,strict,two-piles",
    )
    assert read_rules("tripeaks", "Classic") == TriPeaks() != Pyramid()
    assert [len(set(variants(game))) for game in GAMES] == [8, 32]
    for game, classic in GAMES.items():
        assert tuple(read_rules(game, text).text for text in classic.presets) == classic.presets


@pytest.mark.parametrize("text", ["", "wild", "open", "passes-1,passes-2", "classic,strict"])
def test_words_that_are_no_rules_of_the_game_are_refused(text):
    with pytest.raises(UnknownRulesError):
        read_rules("pyramid", text)


def test_no_wrap_parts_king_and_ace():
    assert [TriPeaks("no-wrap").partner_ranks(rank) for rank in (1, 7, 13)] == [(2,), (6, 8), (12,)]


def test_open_shows_covered_cards_but_does_not_free_them():
    rules, now = TriPeaks("open"), position({0: "6H", 3: "9H"}, waste="5C")
    assert rules.is_face_up(now, 0)
    assert not rules.is_legal(now, (0,))


def test_streaks_score_runs_and_peaks():
    score = partial(score_of, TriPeaks("streaks"))
    assert score([(27,), (26,), (25,), DRAW, (24,)]) == 100 + 300 + 500 + 100
    assert score([(2,), DRAW, (0,)]) == 200 + 500 + 1000
    assert score([(slot,) for slot in reversed(range(28))]) == 84_900


def test_strict_has_no_child_and_parent():
    assert Pyramid("strict").outcome(position({0: "6C", 1: "7D"})) == "stuck"


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_passes_limit_the_resets(passes):
    rules, now, draws = Pyramid(f"passes-{passes}"), position({0: "2H"}, stock="3C 4C"), 0
    while rules.is_legal(now, DRAW):
        now, draws = rules.play(now, DRAW), draws + 1
    assert (draws, rules.resets_left(now)) == (3 * passes - 1, 0)


def test_two_piles_offer_the_stocks_top_card():
    rules, now = Pyramid("two-piles"), position({0: "6H"}, stock="7C KD", waste="6D")
    assert set(rules.legal_moves(now)) == {(NEXT, 0), (0, NEXT), (NEXT, WASTE), (WASTE, NEXT), DRAW}
    assert parse_move(rules, now, move_text(now, (NEXT, WASTE))) == (NEXT, WASTE)
    assert rules.is_legal(rules.play(now, (NEXT, WASTE)), (NEXT,))


@pytest.mark.parametrize(
    ("words", "stock", "waste", "outcome"),
    [
        ("passes-1", "9C", "JC 4C", "stuck"),
        ("passes-2", "9C", "JC 4C", "playing"),
        ("passes-1", "", "JC KC", "playing"),
        ("passes-1,two-piles", "9C", "JC 4C", "playing"),
        ("passes-1,two-piles", "6C 7C 9C", "JC 4C", "playing"),
        ("passes-1,two-piles", "6C 9C", "JC 4C", "stuck"),
    ],
)
def test_on_the_last_pass_a_buried_card_must_be_dug_out(words, stock, waste, outcome):
    assert read_rules("pyramid", words).outcome(position({0: "2H"}, stock, waste)) == outcome
