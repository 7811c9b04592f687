"""Writes the lists in game/deals/data/ afresh. It needs gcc, and gives the same lists every time.

`python -m tools.levels pyramid-hard` writes only that one.
"""

import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from game.deals.dealer import list_name
from tools.levels.grading import DEALS_IN_A_LIST, RECIPES, compile_grader, graded_numbers

DATA = Path(__file__).parents[2] / "game" / "deals" / "data"


def main(wanted: list[str]) -> None:
    recipes = {list_name(recipe.rules, recipe.level): recipe for recipe in RECIPES}
    if unknown := set(wanted) - recipes.keys():
        sys.exit(f"There is no list {min(unknown)}. The lists are: {', '.join(recipes)}.")
    with TemporaryDirectory() as folder:
        for name in wanted or recipes:
            grader = compile_grader(recipes[name].rules.name, Path(folder))
            numbers = graded_numbers(grader, recipes[name], DEALS_IN_A_LIST)
            gaps = (f"{number - before}\n" for before, number in pairwise([0, *numbers]))
            (DATA / f"{name}.txt").write_text("".join(gaps))
            print(f"{name}: {len(numbers) / numbers[-1]:.1%} of deals 1 to {numbers[-1]:,}")


main(sys.argv[1:])
