"""Makes new puzzles, and writes them in the form of the files in game/deals/data/."""

from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import islice
from random import Random

from game.rules import GAMES
from tools import batch
from tools.puzzles.climb import STEPS
from tools.puzzles.making import make_all, sorted_by_luck
from tools.puzzles.plan import book_orders, daily_orders

PLANS = {"book": book_orders, "daily": daily_orders}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("plan", choices=PLANS)
    parser.add_argument("--count", type=batch.positive, help="make only the plan's first puzzles")
    parser.add_argument("--steps", type=batch.positive, default=STEPS, help="of each climb")
    parser.add_argument("--seed", default="1", help="another gives other puzzles")
    batch.add_options(parser)
    options = parser.parse_args(arguments)
    name = f"new-{options.game}-{options.plan}"  # so that it can never replace a shipped file
    seed = f"{name} {options.seed}"
    orders = list(islice(PLANS[options.plan](options.game, Random(seed)), options.count))
    made = make_all(orders, options.steps, seed, options.out / f"{name}.journal", options.workers)
    if options.plan == "book":
        made = sorted_by_luck(orders, made)
    file = options.out / f"{name}.txt"
    file.write_text("".join(f"{puzzle.line}\n" for puzzle in made))
    print(f"{file}: {len(made)} puzzles")


if __name__ == "__main__":
    main()
