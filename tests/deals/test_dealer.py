from datetime import date, timedelta
from math import gcd

import pytest

from game.deals.deal import Origin, numbered_deal
from game.deals.dealer import (
    STRIDE,
    daily_deal,
    is_winnable,
    level_under,
    levels_of,
    list_name,
    listed_numbers,
    next_deal,
)
from game.deals.numbers import NUMBERS, numbered_deck
from game.rules.games import GAMES, read_rules
from tests.support.helpers import cards, each_game, each_variant, rows, solver_for
from tools.levels.grading import RECIPES

GRADED = (Origin.EASY, Origin.MEDIUM, Origin.HARD)
each_list = pytest.mark.parametrize(
    "recipe", RECIPES, ids=lambda recipe: list_name(recipe.rules, recipe.level)
)


def test_deal_numbers_are_the_freecell_decks():
    for number, deck in rows("numbered.tsv"):
        assert numbered_deck(int(number)) == cards(deck)


@pytest.mark.parametrize(
    ("game", "words"),
    [("tripeaks", "classic"), ("tripeaks", "open,streaks"), ("pyramid", "points")],
)
def test_rules_that_only_score_or_show_more_have_classics_levels(game, words):
    rules = read_rules(game, words)
    assert levels_of(rules) == (*GRADED, Origin.RANDOM)
    assert level_under(rules, Origin.WINNABLE) is Origin.WINNABLE
    for level in GRADED:
        deal = next_deal(rules, level, 7)
        assert deal == next_deal(GAMES[game], level, 7) == numbered_deal(deal.number, level)


@pytest.mark.parametrize(
    ("game", "words"),
    [("tripeaks", "no-wrap,open"), ("pyramid", "two-piles"), ("pyramid", "passes-3,points")],
)
def test_other_rules_deal_winnable_in_place_of_a_level(game, words):
    rules = read_rules(game, words)
    assert levels_of(rules) == (Origin.WINNABLE, Origin.RANDOM)
    assert next_deal(rules, Origin.HARD, 7) == next_deal(rules, Origin.WINNABLE, 7)
    assert next_deal(rules, Origin.RANDOM, 7).origin is Origin.RANDOM


@each_variant
def test_the_solver_wins_a_winnable_deal_under_every_set_of_rules(rules):
    assert is_winnable(rules, next_deal(rules, Origin.WINNABLE, len(rules.text)))


@each_list
def test_the_solver_wins_a_sample_of_each_list(recipe):
    deals = (next_deal(recipe.rules, recipe.level, turn) for turn in range(5))
    assert all(is_winnable(recipe.rules, deal) for deal in deals)


@each_list
def test_no_deal_comes_twice_in_8000_turns(recipe, monkeypatch):
    monkeypatch.setattr("game.deals.dealer.numbered_deal", lambda number, _: number)  # no shuffle
    turns = range(2**31 - 100, 2**31 + 7900)
    assert len({next_deal(recipe.rules, recipe.level, turn) for turn in turns}) == 8000


@each_game
def test_no_deal_has_two_levels(game):
    numbers = [each for level in GRADED for each in listed_numbers(list_name(GAMES[game], level))]
    assert len(set(numbers)) == len(numbers)


def test_winnable_depends_on_the_rules():
    stricter = read_rules("pyramid", "strict")
    deals = [numbered_deal(number) for number in range(1, 30)]
    verdicts = {(is_winnable(GAMES["pyramid"], d), is_winnable(stricter, d)) for d in deals}
    assert verdicts == {(True, True), (True, False), (False, False)}


def test_random_goes_through_every_deal_number_and_promises_nothing():
    assert gcd(STRIDE, len(NUMBERS)) == 1
    deals = [next_deal(GAMES["pyramid"], Origin.RANDOM, turn) for turn in range(1, 31)]
    assert {deal.number * 4 // NUMBERS.stop for deal in deals} == {0, 1, 2, 3}
    solvers = [solver_for("pyramid", deal.cards) for deal in deals]
    assert {solver.can_win(solver.start) for solver in solvers} == {True, False}


@pytest.mark.parametrize(
    ("game", "day", "number"),
    [
        ("tripeaks", "2026-12-25", 491586559),
        ("tripeaks", "2027-01-01", 131403508),
        ("tripeaks", "2028-02-29", 2061642433),
        ("tripeaks", "2036-06-15", 1574735504),
        ("pyramid", "2026-12-25", 1243862715),
        ("pyramid", "2027-01-01", 666692388),
        ("pyramid", "2028-02-29", 764215289),
        ("pyramid", "2036-06-15", 179461066),
    ],
)
def test_daily_deals_never_change(game, day, number):
    assert daily_deal(game, date.fromisoformat(day)).number == number


@each_game
def test_every_day_has_its_own_winnable_deal(game):
    deals = [daily_deal(game, date(2027, 1, 1) + timedelta(days)) for days in range(40)]
    assert len({deal.number for deal in deals}) == 40
    for deal in deals:
        solver = solver_for(game, deal.cards)
        assert solver.can_win(solver.start)
