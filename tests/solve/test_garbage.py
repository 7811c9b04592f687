"""A dropped solver is freed at once. Left to the collector, it would hold up a later search."""

import gc

import pytest

from game.deals.numbers import numbered_deck
from game.rules import read_rules
from game.solve.games import make_solver
from tools.harness.searches import best_solution


@pytest.mark.parametrize("words", ["passes-3", "passes-3,points"])
def test_a_pyramid_solver_leaves_nothing_for_the_collector(words):
    rules = read_rules("pyramid", words)
    solver = make_solver(rules, rules.start(numbered_deck(1)))
    assert best_solution(solver)
    gc.collect()
    del solver
    assert gc.collect() == 0
