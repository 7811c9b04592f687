from datetime import date, timedelta
from random import Random

import pytest

from game.deals.deal import Kind
from game.deals.dealer import daily_deal, new_deal
from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.solve.difficulty import is_in_band
from game.solve.games import SOLVERS
from tests.support.helpers import cards, each_game, rows, solver_for
from tests.support.plain_search import plain_can_win


def test_deal_numbers_are_the_freecell_decks():
    for number, deck in rows("numbered.tsv"):
        assert numbered_deck(int(number)) == cards(deck)


@each_game
@pytest.mark.parametrize("level", [Kind.WINNABLE, Kind.EASY, Kind.MEDIUM, Kind.HARD])
def test_levels_deal_winnable_numbered_deals_in_their_band(game, level):
    chance = Random(1)
    for _ in range(6):
        deal = new_deal(game, level, chance)
        start = GAMES[game].start(deal.deck)
        assert (deal.kind, deal.deck) == (level, numbered_deck(deal.number))
        assert plain_can_win(game, start)
        if level is not Kind.WINNABLE:
            bands = SOLVERS[game].bands
            assert [name for name in bands if is_in_band(SOLVERS[game], start, bands[name])] == [
                level
            ]


def test_random_promises_nothing():
    chance = Random(1)
    deals = (new_deal("pyramid", Kind.RANDOM, chance) for _ in range(40))
    solvers = [solver_for("pyramid", deal.deck) for deal in deals]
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
        solver = solver_for(game, deal.deck)
        assert solver.can_win(solver.start)
