"""What each list asks of a deal, and the C programs that find such deals."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from game.deals.deal import Origin, numbered_deal
from game.rules.base import Rules
from game.rules.position import place_named
from game.rules.pyramid import PYRAMID, RESETS, Pyramid
from game.rules.tripeaks import TRIPEAKS, TriPeaks

DEALS_IN_A_LIST = 8_000


class Recipe(NamedTuple):
    """Wins are counted out of the 32 games that grade.h plays."""

    rules: Rules  # the strictest that the list serves: its winning lines are legal under the rest
    level: Origin
    careless_wins: tuple[int, int] = (0, 32)  # the fewest and the most
    fewest_careful_wins: int = 0


RECIPES = (
    Recipe(TRIPEAKS, Origin.EASY, (26, 32), 32),
    Recipe(TRIPEAKS, Origin.MEDIUM, (11, 17), 31),
    Recipe(TRIPEAKS, Origin.HARD, (0, 2), 26),
    Recipe(TriPeaks("no-wrap"), Origin.WINNABLE),
    Recipe(PYRAMID, Origin.EASY, (32, 32)),
    Recipe(PYRAMID, Origin.MEDIUM, (2, 15)),
    Recipe(PYRAMID, Origin.HARD, (0, 1)),
    Recipe(Pyramid("strict"), Origin.WINNABLE),
    *(Recipe(Pyramid(passes, "strict"), Origin.WINNABLE) for passes in RESETS),
)


def compile_grader(game: str, folder: Path) -> Path:
    source = Path(__file__).with_name(f"{game}.c")
    subprocess.run(["gcc", "-O3", "-march=native", source, "-o", folder / game], check=True)
    return folder / game


def graded_numbers(grader: Path, recipe: Recipe, count: int) -> list[int]:
    """The first deal numbers that suit the recipe, each with its win replayed through the rules."""
    arguments = (count, recipe.rules.text, *recipe.careless_wins, recipe.fewest_careful_wins)
    printed = subprocess.check_output([grader, *map(str, arguments)], text=True)
    return [replayed(recipe.rules, line) for line in printed.splitlines()]


def replayed(rules: Rules, line: str) -> int:
    """The deal number of a line such as "617 21 stock waste+25", if its moves win that deal."""
    number, *words = line.split()
    moves = (tuple(map(place_named, word.split("+"))) for word in words)
    if rules.play_all(numbered_deal(int(number)).start(rules), moves).cards_left:
        raise ValueError(f"The grader's line does not win deal {number} of {rules}.")
    return int(number)
