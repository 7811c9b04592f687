from random import Random

import pytest
from hypothesis import given, settings

from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.rules.position import DRAW
from game.solve.difficulty import TRIALS, is_in_band
from game.solve.games import SOLVERS, make_solver
from game.solve.layout_sets import layout_sets
from tests.support.helpers import deal_numbers, each_game, position, random_line, solver_for
from tests.support.plain_search import literal_shortest, plain_can_win


@pytest.mark.parametrize(("game", "count"), [("pyramid", 1430), ("tripeaks", 22932)])
def test_layouts_are_numbered_without_gaps_and_know_what_is_exposed(game, count):
    layout = GAMES[game].layout
    sets = layout_sets(layout)
    seen, waiting = set(), [numbered_deck(1)[:28]]
    while waiting:
        tableau = waiting.pop()
        if tableau not in seen:
            seen.add(tableau)
            number, exposed = sets.number(tableau), layout.exposed(tableau)
            assert [slot for slot in layout.slots if sets.exposed_in[slot] >> number & 1] == exposed
            waiting += [(*tableau[:slot], None, *tableau[slot + 1 :]) for slot in exposed]
    assert sorted(map(sets.number, seen)) == list(range(count))


@each_game
@settings(max_examples=30)
@given(number=deal_numbers)
def test_verdicts_agree_with_a_plain_search_in_mid_game(game, number):
    solver = solver_for(game, numbered_deck(number))
    for now, _ in list(random_line(game, number, 90))[12::6]:
        assert solver.can_win(now) == plain_can_win(game, now)


@each_game
@settings(max_examples=30)
@given(number=deal_numbers)
def test_endings_agree_with_a_search_through_the_rules_themselves(game, number):
    for now, _ in random_line(game, number):
        if now.cards_left <= 6:
            shortest = make_solver(GAMES[game], now).shortest_solution()
            assert (shortest and len(shortest)) == literal_shortest(game, now)
            break


@each_game
@settings(max_examples=25)
@given(number=deal_numbers)
def test_hints_win_from_every_winnable_position_and_are_silent_in_lost_ones(game, number):
    solver = solver_for(game, numbered_deck(number))
    for now, _ in list(random_line(game, number, 60))[::5]:
        assert (solver.solution(now) is not None) == solver.can_win(now)
        assert (solver.hint(now) is not None) == solver.can_win(now)


@each_game
@settings(max_examples=25)
@given(number=deal_numbers)
def test_hints_draw_only_when_no_play_keeps_the_win_and_never_go_full_circle(game, number):
    solver = solver_for(game, numbered_deck(number))
    rules, now, seen = solver.rules, solver.start, set()
    for move in solver.solution(now) or []:
        if move == DRAW:
            plays = set(rules.legal_moves(now)) - {DRAW}
            assert not any(solver.can_win(rules.after(now, play)) for play in plays)
        assert now not in seen
        seen.add(now)
        now = rules.play(now, move)


@pytest.mark.parametrize(
    ("game", "now", "wins"),
    [
        ("tripeaks", position({0: "6H", 3: "7H"}, stock="8C", waste="2C"), True),
        ("tripeaks", position({0: "9H", 3: "6H"}, stock="2D", waste="5C"), False),
        ("pyramid", position({0: "6H", 1: "7H", 2: "2C"}, stock="KD", waste="JC 3C"), True),
        ("pyramid", position({0: "6H", 1: "KH"}, stock="3C"), False),
    ],
)
def test_the_simple_player_follows_the_rules(game, now, wins):
    assert SOLVERS[game].simple_player_wins(now, Random(1)) is wins


def test_the_simple_player_pairs_inside_the_pyramid_before_using_the_stock():
    now = position({0: "KH", 1: "6H", 2: "7H"}, stock="7C")
    assert is_in_band(SOLVERS["pyramid"], now, range(TRIALS, TRIALS + 1))


@each_game
def test_the_simple_player_never_wins_a_lost_deal(game):
    for number in range(1, 150):
        solver = solver_for(game, numbered_deck(number))
        if not solver.can_win(solver.start):
            assert is_in_band(type(solver), solver.start, range(1))


@each_game
def test_a_deal_falls_in_exactly_one_of_bands_that_cover_every_count(game):
    bands = [range(3), range(3, 17), range(17, TRIALS + 1)]
    for number in range(1, 30):
        start = GAMES[game].start(numbered_deck(number))
        assert sum(is_in_band(SOLVERS[game], start, band) for band in bands) == 1
