"""Every reason in the table is given somewhere, and is true there."""

from random import Random

import pytest

from game.coach.harms import HARMS
from game.coach.reasons import REASONS
from game.deals.numbers import numbered_deck
from game.deals.puzzles import book_puzzle
from game.rules.games import GAMES, read_rules
from game.rules.goal import Goal
from game.solve.games import make_solver
from tests.support.claims import CLAIMS, SENTENCES, Case, checked, hints_said, losses_explained
from tests.support.helpers import position

DEALS = {
    ("tripeaks", "classic"): range(1, 9),
    ("tripeaks", "no-wrap,open"): (1, 2),
    ("pyramid", "classic"): (3, 8, 10),
    ("pyramid", "strict,two-piles"): range(1, 5),
    ("pyramid", "passes-3"): (1,),
}


def reasons_given(solver, knows_stock):
    said = (*hints_said(solver, knows_stock), *losses_explained(solver, Random(1), knows_stock))
    return {checked(*each) for each in said}


def puzzle_solver(game, number):
    rules, deal = book_puzzle(game, number)
    return make_solver(rules, deal.cards, deal.goal)


def test_every_sentence_has_one_row_and_one_check_and_is_given():
    assert len({sentence for _, sentence in REASONS + HARMS}) == len(REASONS + HARMS)
    assert len(REASONS + HARMS) == len(SENTENCES) and CLAIMS.keys() == SENTENCES.keys()
    in_deals, in_puzzles = set(), set()
    for variant, numbers in DEALS.items():
        for rules, number in ((read_rules(*variant), number) for number in numbers):
            solver = make_solver(rules, rules.start(numbered_deck(number)))
            in_deals |= reasons_given(solver, knows_stock=False)
    hidden_jack = position({0: "JC", 2: "2C", 3: "TD", 8: "TS"}, stock="3D", waste="9H")
    in_deals |= reasons_given(make_solver(GAMES["tripeaks"], hidden_jack), knows_stock=False)
    king = position({0: "6C"}, stock="KD", waste="7D")  # the pair would end the game too soon
    in_puzzles |= reasons_given(make_solver(GAMES["pyramid"], king, Goal("K", 1)), knows_stock=True)
    for game in GAMES:
        for number in range(3, 300, 11):
            in_puzzles |= reasons_given(puzzle_solver(game, number), knows_stock=True)
    assert in_deals | in_puzzles == set(SENTENCES)
    assert in_puzzles - in_deals >= {"REACHES_GOAL", "COUNTS_FOR_GOAL"}
    assert in_deals - in_puzzles >= {"SOLVER_LOOKED", "HIDDEN_RUN"}


@pytest.mark.parametrize("number", [2, 4, 8])
def test_a_card_is_not_kept_for_a_partner_that_does_not_exist(number):
    assert {checked(*said) for said in hints_said(puzzle_solver("pyramid", number), True)}


def test_the_check_notices_a_partner_that_does_not_exist():
    rules, now = read_rules("pyramid", "passes-1"), position({1: "7C", 2: "6C"}, waste="7D")
    solver = make_solver(rules, now)
    move, waste = (1, 2), rules.playable_piles
    with pytest.raises(AssertionError):
        checked("Keeps the other 7 for another 6.", Case(rules, solver, now, move, waste, (move,)))


def test_no_hint_in_tripeaks_61_says_that_nothing_is_to_come():
    rules = GAMES["tripeaks"]
    said = list(hints_said(make_solver(rules, rules.start(numbered_deck(61)))))
    assert "to come" not in said[43][0] and checked(*said[43])
