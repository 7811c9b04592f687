"""Grades deals, and writes lists in the form of those in game/deals/data/."""

from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from game.deals.deal import numbered_deal
from game.deals.dealer import listed_numbers
from game.rules import Rules
from tools import batch
from tools.bench.players import Player, careless, coach, play_out
from tools.levels.grading import DEALS_IN_A_LIST, RECIPES, graded_numbers

DEALS_COMPARED = 100
CARELESS_GAMES = 10  # of each deal. The coach plays one, since it always plays alike.


def main(arguments: Sequence[str] | None = None) -> None:
    recipes = {recipe.name: recipe for recipe in RECIPES}
    parser = ArgumentParser(prog="python -m tools.levels", description=__doc__)
    parser.add_argument("lists", nargs="*", help="such as pyramid-hard; default: all")
    parser.add_argument(
        "--count", type=batch.positive, default=DEALS_IN_A_LIST, help="new deals for each list"
    )
    parser.add_argument(
        "--extend", action="store_true", help="add to the shipped list, and compare with it"
    )
    batch.add_options(parser)
    options = parser.parse_args(arguments)
    if unknown := set(options.lists) - recipes.keys():
        parser.error(f"There is no list {min(unknown)}. The lists are: {', '.join(recipes)}.")
    for name in options.lists or recipes:
        recipe = recipes[name]
        shipped = listed_numbers(name) if options.extend else []
        last = max(shipped, default=0)
        new = graded_numbers(recipe, options.count, last, options.out, options.workers)
        gaps = (f"{number - before}\n" for before, number in pairwise([0, *shipped, *new]))
        (options.out / f"{name}.txt").write_text("".join(gaps))
        print(f"{name}: {len(new) / (new[-1] - last):.1%} of deals {last + 1:,} to {new[-1]:,}")
        print_win_rates("new", recipe.rules, new[:DEALS_COMPARED])
        if shipped:
            print_win_rates("shipped", recipe.rules, shipped[:DEALS_COMPARED])


def print_win_rates(kind: str, rules: Rules, numbers: Sequence[int]) -> None:
    """The games are seeded apart from those that chose the deals."""
    rng = Random(kind)
    starts = [numbered_deal(number).start(rules) for number in numbers]

    def rate(player: Player, games: int) -> str:
        ends = [play_out(player, rules, start, rng)[1] for start in starts * games]
        return f"{sum(not end.cards_left for end in ends) / len(ends):.0%}"

    rates = f"coach {rate(coach, 1)}, careless {rate(careless, CARELESS_GAMES)}"
    print(f"  {len(numbers)} {kind} deals: {rates}", flush=True)


if __name__ == "__main__":
    main()
