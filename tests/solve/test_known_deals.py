"""Samples of the deals with known answers. tools/bench/solver.py checks them all."""

import pytest

from game.rules.games import read_rules
from game.rules.notation import line_text
from game.solve.games import make_solver
from tests.support.helpers import cards, rows, solver_for
from tools.harness.known_deals import PUBLIC, public_decks
from tools.harness.searches import best_solution, shortest_solution

needs_public_decks = pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public decks are absent")


def replays_to_a_win(solver, moves):
    now = solver.start
    for move in moves:
        now = solver.rules.play(now, move)
    return now.cards_left == 0


def test_tripeaks_verdicts_and_lengths():
    for deck, verdict, length in rows("tripeaks.tsv")[::7]:
        solver = solver_for("tripeaks", cards(deck))
        shortest = shortest_solution(solver) or []
        assert solver.can_win(solver.start) == (verdict == "W")
        assert replays_to_a_win(solver, solver.solution(solver.start) or []) == (verdict == "W")
        assert replays_to_a_win(solver, shortest) == (verdict == "W")
        assert len(shortest) == int(length)


@pytest.mark.parametrize("name", ["pyramid.tsv", "pyramid-parent-child.tsv"])
def test_pyramid_verdicts(name):
    for deck, verdict in rows(name)[::3]:
        solver = solver_for("pyramid", cards(deck))
        assert solver.can_win(solver.start) == (verdict == "W")
        assert replays_to_a_win(solver, solver.solution(solver.start) or []) == (verdict == "W")


@pytest.mark.parametrize(
    ("deck", "length"), rows("pyramid-par.tsv")[5:7], ids=lambda value: value[:8].replace(" ", "")
)
def test_pyramid_par(deck, length):
    solver = solver_for("pyramid", cards(deck))
    shortest = shortest_solution(solver)
    assert replays_to_a_win(solver, shortest)
    assert len(line_text(solver.rules, solver.start, shortest)) == int(length)


def solver_under(game, words, deck):
    rules = read_rules(game, words)
    return make_solver(rules, rules.start(deck))


def test_verdicts_under_house_rules():
    for game, words, deck, verdict in rows("house-rules.tsv")[::10]:
        solver = solver_under(game, words, cards(deck))
        assert replays_to_a_win(solver, solver.solution(solver.start) or []) == (verdict == "W")


def test_best_scores():
    for deck, score in rows("best-scores.tsv")[:6]:
        solver = solver_under("tripeaks", "streaks", cards(deck))
        best = best_solution(solver) or []
        assert solver.rules.play_all(solver.start, best).score == int(score)
        assert replays_to_a_win(solver, best) == (score != "0")


@needs_public_decks
def test_public_pyramid_verdicts():
    for deck, length in public_decks()[:60]:
        solver = solver_under("pyramid", "passes-3,strict,two-piles", deck)
        assert replays_to_a_win(solver, solver.solution(solver.start) or []) == (length > 0)


@needs_public_decks
def test_public_pyramid_lengths():
    for deck, length in public_decks()[11:14:2]:
        solver = solver_under("pyramid", "passes-3,strict,two-piles", deck)
        shortest = shortest_solution(solver)
        assert (len(shortest), replays_to_a_win(solver, shortest)) == (length, True)
