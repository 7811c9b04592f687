from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from game.coach.advice import hint
from game.deals.numbers import numbered_deck
from game.rules.games import read_rules
from game.rules.position import DRAW
from game.solve import base, pyramid_search
from game.solve.games import make_solver
from tests.support.helpers import (
    deal_numbers,
    each_game,
    each_variant,
    ending,
    random_line,
    solver_for,
)
from tools.harness.plain_search import literal_distances, plain_can_win, run_out


@pytest.fixture(autouse=True)
def _endings_are_searched_like_whole_deals(monkeypatch):
    monkeypatch.setattr(base, "FEW_CARDS", 0)


def solver_of(game, words, number):
    rules = read_rules(game, words)
    return make_solver(rules, rules.start(numbered_deck(number)))


def wins(solver, now, moves):
    for move in moves:
        now = solver.rules.play(now, move)
    return now.cards_left == 0


@each_game
@settings(max_examples=10)
@given(number=deal_numbers)
def test_verdicts_agree_with_a_plain_search_in_mid_game(game, number):
    solver = solver_for(game, numbered_deck(number))
    for now, _ in list(random_line(game, number, 90))[12::6]:
        assert solver.can_win(now) == plain_can_win(game, now)


@each_variant
def test_endings_agree_with_a_search_through_the_rules_themselves(rules):
    verdicts = set()
    for seed in range(8):
        start = ending(rules, seed, cards_left=7)
        solver, distances = make_solver(rules, start), literal_distances(rules, start)
        lines, proven = run_out(solver.shorter_solutions())
        assert (len(lines[-1]) if lines else None, proven) == (distances[start], True)
        assert all(wins(solver, start, line) for line in lines)
        for now in Random(seed).choices(list(distances), k=10):
            is_winnable = distances[now] is not None
            list(islice(solver.search(now), seed))  # dropped part of the way
            assert solver.verdict(now) in (None, is_winnable)
            assert solver.can_win(now) == (solver.solution(now) is not None) == is_winnable
            lines, _ = run_out(solver.shorter_solutions(position=now))
            assert (len(lines[-1]) if lines else None) == distances[now]
            verdicts.add(is_winnable)
    assert verdicts == {True, False}


@each_game
def test_hints_win_from_every_winnable_position_and_are_silent_in_lost_ones(game):
    verdicts = set()
    for number in range(1, 11):
        solver = solver_for(game, numbered_deck(number))
        for now, _ in list(random_line(game, number, 60))[::5]:
            is_winnable, line = solver.can_win(now), solver.solution(now)
            assert (line is not None) == (hint(solver, now) is not None) == is_winnable
            assert not is_winnable or not solver.rules.play_all(now, line).cards_left
            verdicts.add(is_winnable)
    assert verdicts == {True, False}


@each_game
def test_hints_draw_only_when_no_play_keeps_the_win_and_never_go_full_circle(game):
    plays_passed_up = 0
    for number in range(21, 37):  # Pyramid passes up a pair in deals 22, 33 and 36
        solver = solver_for(game, numbered_deck(number))
        if not solver.can_win(solver.start):
            continue
        rules, now, seen = solver.rules, solver.start, set()
        for move in solver.solution(now):
            if move == DRAW:
                plays = set(rules.legal_moves(now)) - {DRAW}
                assert not any(solver.can_win(rules.after(now, play)) for play in plays)
                plays_passed_up += len(plays)
            assert now not in seen
            seen.add(now)
            now = rules.play(now, move)
        assert not now.cards_left
    assert plays_passed_up


@pytest.mark.parametrize("words", ["passes-3", "passes-3,strict,two-piles"])
def test_a_verdict_waits_for_its_search_and_following_hints_needs_no_other(words):
    solver = solver_of("pyramid", words, 1)
    now = solver.start
    assert solver.verdict(now) is None
    assert list(solver.search(now))
    while now.cards_left:
        assert (solver.verdict(now), list(solver.search(now))) == (True, [])
        now = solver.rules.play(now, solver.solution(now)[0])


def test_answers_outlast_the_dead_ends_that_are_forgotten(monkeypatch):
    monkeypatch.setattr(pyramid_search, "MOST_DEAD_ENDS", 3)
    rules = read_rules("pyramid", "passes-1")
    for seed in range(10):
        start = ending(rules, seed)
        solver, distances = make_solver(rules, start), literal_distances(rules, start)
        asked = list(distances)[:30]
        expected = [distances[now] is not None for now in asked]
        assert [solver.can_win(now) for now in asked] == expected
        assert [solver.verdict(now) for now in asked] == expected


def test_par_that_is_cut_short_says_so_and_still_has_a_win():
    solver = solver_of("pyramid", "classic", 1)
    lines, proven = run_out(solver.better_solutions(most_states=50))
    assert not proven
    assert wins(solver, solver.start, lines[-1])
    lines, proven = run_out(solver.better_solutions())
    assert (len(lines[-1]), proven) == (47, True)
    assert list(map(len, lines)) == sorted(set(map(len, lines)), reverse=True)


def test_a_solution_ends_even_if_the_verdicts_are_wrong(monkeypatch):
    solver = solver_of("pyramid", "classic", 18)
    assert not solver.can_win(solver.start)
    monkeypatch.setattr(solver, "verdict", lambda position: True)
    with pytest.raises(RuntimeError, match="disagree with the rules of pyramid classic"):
        solver.solution(solver.start)
