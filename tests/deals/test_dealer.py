from datetime import date, timedelta
from functools import reduce
from random import Random

import pytest

from game.coach.levels import suits_level
from game.coach.tripeaks import coach_game
from game.deals import dealer
from game.deals.deal import Origin, numbered_deal
from game.deals.dealer import daily_deal, is_winnable, new_deal, search_deal
from game.deals.numbers import numbered_deck
from game.rules.games import GAMES, read_rules, variants
from game.solve.games import make_solver
from tests.support.helpers import cards, each_game, rows, solver_for
from tests.support.plain_search import plain_can_win

GRADED = (Origin.EASY, Origin.MEDIUM, Origin.HARD)


def result(steps):
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            return finished.value


def test_deal_numbers_are_the_freecell_decks():
    for number, deck in rows("numbered.tsv"):
        assert numbered_deck(int(number)) == cards(deck)


@each_game
@pytest.mark.parametrize("level", [Origin.WINNABLE, Origin.EASY, Origin.MEDIUM, Origin.HARD])
def test_levels_deal_winnable_numbered_deals_in_their_band(game, level):
    rng = Random(1)
    for _ in range(6):
        deal = new_deal(GAMES[game], level, rng)
        start = GAMES[game].start(deal.cards)
        assert (deal.origin, deal.cards) == (level, numbered_deck(deal.number))
        assert plain_can_win(game, start)
        if level is not Origin.WINNABLE:
            suited = [each for each in GRADED if result(suits_level(GAMES[game], start, each))]
            assert suited == [level]


@pytest.mark.parametrize("level", [Origin.EASY, Origin.MEDIUM])
def test_the_coach_wins_every_easy_and_medium_tripeaks_deal(level):
    rules, rng = GAMES["tripeaks"], Random(2)
    for _ in range(10):
        start = rules.start(new_deal(rules, level, rng).cards)
        assert reduce(rules.play, coach_game(rules, start), start).cards_left == 0


@pytest.mark.parametrize("rules", variants("tripeaks")[1:] + variants("pyramid")[1:], ids=repr)
def test_house_rules_deal_what_they_can_win(rules):
    deal = new_deal(rules, Origin.WINNABLE, Random(3))
    start = deal.start(rules)
    assert deal.origin is Origin.WINNABLE
    assert reduce(rules.play, make_solver(rules, start).solution(start), start).cards_left == 0


def test_winnable_depends_on_the_rules():
    stricter = read_rules("pyramid", "strict")
    deals = [numbered_deal(number) for number in range(1, 30)]
    verdicts = {(is_winnable(GAMES["pyramid"], d), is_winnable(stricter, d)) for d in deals}
    assert verdicts == {(True, True), (True, False), (False, False)}


@each_game
def test_a_search_pauses_and_finds_the_same_deal(game):
    search = search_deal(GAMES[game], Origin.MEDIUM, Random(4))
    assert next(search) is None
    assert result(search) == new_deal(GAMES[game], Origin.MEDIUM, Random(4))


def test_a_deal_that_is_slow_to_prove_is_dropped(monkeypatch):
    rules = read_rules("pyramid", "passes-2,strict")
    monkeypatch.setattr(dealer, "MOST_SEARCH_STEPS", 25)
    for seed in range(5):
        start = rules.start(new_deal(rules, Origin.WINNABLE, Random(seed)).cards)
        assert len(list(make_solver(rules, start).search(start))) <= 25


def test_a_kind_that_is_no_level_is_refused():
    with pytest.raises(ValueError, match="daily is not a level"):
        new_deal(GAMES["pyramid"], Origin.DAILY, Random(1))


def test_random_promises_nothing():
    rng = Random(1)
    deals = (new_deal(GAMES["pyramid"], Origin.RANDOM, rng) for _ in range(40))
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
