"""The pairs that Pyramid's search rules out, and the work that this saves."""

from itertools import permutations
from random import Random

import pytest

from game.deals.numbers import numbered_deck
from game.rules import read_rules
from game.solve.games import make_solver
from game.solve.pyramid_pairings import GRID, HIGHS, LOWS, MARKS, most_pairs


def most_pairs_by_trial(kind):
    """Tries every way to line the high cards up with the low. None if a marked card is left."""
    counts = []
    for highs in permutations(HIGHS):
        pairs = [low | high for low, high in zip(LOWS, highs, strict=True) if kind & low & high]
        if not kind & MARKS & ~sum(pair & MARKS for pair in pairs):
            counts.append(len(pairs))
    return max(counts, default=None)


def test_most_pairs_is_the_best_of_every_way_to_pair_the_cards():
    rng, seen = Random(1), set()
    for _ in range(2000):
        kind = rng.getrandbits(24) & rng.choice([GRID, rng.getrandbits(24)]) & rng.getrandbits(24)
        most = most_pairs_by_trial(kind)
        assert most_pairs(kind) < 0 if most is None else most_pairs(kind) == most
        seen.add(most)
    assert seen == {None, 0, 1, 2, 3, 4}


@pytest.mark.parametrize(
    ("words", "number", "verdict"),
    [("passes-3,points,strict,two-piles", 2531, True), ("passes-2,two-piles", 1497, False)],
)
def test_a_hard_deal_takes_few_steps(words, number, verdict):
    rules = read_rules("pyramid", words)
    solver = make_solver(rules, rules.start(numbered_deck(number)))
    assert sum(1 for _ in solver.search(solver.start)) < 50_000
    assert (solver.solution(solver.start) is not None) == verdict
