"""Makes the daily challenges, and writes them in the form of game/deals/data/challenges.txt."""

from argparse import ArgumentParser
from collections.abc import Sequence
from datetime import timedelta

from game.deals.challenges import DAYS_LISTED, FIRST_DAY
from tools import batch
from tools.challenges.making import make, order_for


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.challenges", description=__doc__)
    parser.add_argument("--days", type=batch.positive, default=DAYS_LISTED, help="from the first")
    batch.add_options(parser)
    options = parser.parse_args(arguments)
    orders = [order_for(FIRST_DAY + timedelta(days)) for days in range(options.days)]
    lines = batch.results(make, orders, options.out / "challenges.jsonl", options.workers)
    text = "".join(f"{line}\n" for line in batch.with_progress("challenges", lines, options.days))
    (options.out / "challenges.txt").write_text(text)


if __name__ == "__main__":
    main()
