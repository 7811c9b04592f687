"""The lists of deals: that each level, played through the rules, is as hard as promised."""

import re
from hashlib import sha256

import pytest

from game.deals.deal import Origin
from game.deals.dealer import listed_numbers
from game.rules.pyramid import PYRAMID
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import ROOT
from tools.bench.levels import JUDGES, moves_and_score
from tools.bench.players import careless, coach
from tools.levels.grading import RECIPES


def percent_won(player, rules, level, deals):
    return 100 * sum(bool(moves_and_score(player, rules, level, n)) for n in range(deals)) / deals


def test_the_lists_are_those_that_the_docs_measured():
    """After changing a list, measure the levels again for docs/coach.md and the guide."""
    lists = [listed_numbers(recipe.name) for recipe in RECIPES]
    assert sha256(repr(lists).encode()).hexdigest()[:16] == "16c52c5e9e0157fd"


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [(Origin.EASY, 95, 100), (Origin.MEDIUM, 25, 55), (Origin.HARD, 0, 5)],
)
def test_pyramid_levels_are_as_hard_as_promised(level, least, most):
    assert least <= percent_won(careless, PYRAMID, level, 100) <= most


@pytest.mark.parametrize(
    ("level", "careful_least", "careless_least", "careless_most"),
    [(Origin.EASY, 95, 70, 100), (Origin.MEDIUM, 82, 35, 55), (Origin.HARD, 50, 0, 12)],
)
def test_tripeaks_levels_are_fair(level, careful_least, careless_least, careless_most):
    assert percent_won(coach, TRIPEAKS, level, 50) >= careful_least
    assert careless_least <= percent_won(careless, TRIPEAKS, level, 200) <= careless_most


def test_the_guide_has_the_figures_that_the_docs_give_for_the_benchmark():
    docs = (ROOT / "docs/coach.md").read_text()
    rows = re.findall(r"^\| (Easy|Medium|Hard|Random) \| (.*%) \|$", docs, re.MULTILINE)
    bench = {level: dict(zip(JUDGES, cells.split(" | "), strict=True)) for level, cells in rows}
    expected = [
        (level, won[f"{game}, {careful}"], won[f"{game}, careless"])
        for game, careful in (("TriPeaks", "sampler"), ("Pyramid", "sampler"))
        for level, won in bench.items()
    ]
    guide = (ROOT / "static/guide/levels.html").read_text()
    assert len(expected) == 8
    assert re.findall(r">(\w+)</th><td>(.*?)</td><td>(.*?)</td>", guide) == expected
