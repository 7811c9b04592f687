import pytest
from hypothesis import given, settings

from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.rules.position import DRAW
from game.solve.games import make_solver
from game.solve.outlines import outline_sets
from tests.support.helpers import deal_numbers, each_game, random_line, solver_for
from tests.support.plain_search import literal_shortest, plain_can_win


@pytest.mark.parametrize(("game", "count"), [("pyramid", 1430), ("tripeaks", 22932)])
def test_outlines_are_numbered_without_gaps_and_know_what_is_exposed(game, count):
    layout = GAMES[game].layout
    sets = outline_sets(layout)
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
