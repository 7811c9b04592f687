"""The lists of deals: that tools/levels makes them, and that each level is as hard as promised."""

import re
import shutil

import pytest

from game.deals.deal import Origin
from game.deals.dealer import list_name, listed_numbers
from game.rules.base import IllegalMoveError
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import ROOT, each_game
from tools.bench.levels import JUDGES, moves_and_score
from tools.bench.players import careless, coach
from tools.levels.grading import RECIPES, compile_grader, graded_numbers, replayed


def percent_won(player, rules, level, deals):
    return 100 * sum(bool(moves_and_score(player, rules, level, n)) for n in range(deals)) / deals


@pytest.mark.skipif(not shutil.which("gcc"), reason="The graders need gcc.")
@each_game
def test_each_list_begins_as_its_recipe_makes_it(game, tmp_path):
    grader = compile_grader(game, tmp_path)
    for recipe in (each for each in RECIPES if each.rules.name == game):
        listed = listed_numbers(list_name(recipe.rules, recipe.level))
        assert graded_numbers(grader, recipe, 10) == listed[:10]


def test_a_line_that_does_not_win_stops_the_grading():
    with pytest.raises(ValueError, match="does not win deal 1 "):
        replayed(TRIPEAKS, "1 stock stock")
    with pytest.raises(IllegalMoveError):
        replayed(TRIPEAKS, "1 0")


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
        for game, careful in (("TriPeaks", "coach"), ("Pyramid", "sampler"))
        for level, won in bench.items()
    ]
    guide = (ROOT / "static/guide/levels.html").read_text()
    assert len(expected) == 8
    assert re.findall(r">(\w+)</th><td>(.*?)</td><td>(.*?)</td>", guide) == expected
