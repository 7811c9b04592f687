"""Trains the TriPeaks coach by self-play, or measures how often given weights win."""

from argparse import ArgumentParser, Namespace
from concurrent.futures import Executor
from functools import partial
from math import inf, sqrt
from pathlib import Path

from tools.batch import positive
from tools.coach.games import wins_deal
from tools.coach.network import load_weights
from tools.coach.running import Limits, checkpoint_of, train, worker_pool
from tools.coach.training import BATCH, Training


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m tools.coach", description=__doc__)
    commands = parser.add_subparsers(required=True)

    trainer = commands.add_parser("train", help="learn weights, until the first limit is reached")
    trainer.set_defaults(run=run_training)
    trainer.add_argument("output", type=Path, help="the file for the weights")
    origin = trainer.add_mutually_exclusive_group()
    origin.add_argument("--weights", type=Path, help="start from these, and not from nothing")
    origin.add_argument("--resume", action="store_true", help="go on with the output's run")
    trainer.add_argument("--seed", type=positive, default=1, help="of a new run")
    trainer.add_argument("--minutes", type=float, default=inf, help="limit by the clock")
    trainer.add_argument(
        "--cpu-minutes", type=float, default=inf, help="limit on all workers' processor time"
    )
    trainer.add_argument(
        "--games", type=positive, default=inf, help=f"limit on the whole run, in batches of {BATCH}"
    )

    rater = commands.add_parser("rate", help="play Classic deals from number 1 up")
    rater.set_defaults(run=run_rating)
    rater.add_argument("files", type=Path, nargs="+", help="of weights")
    rater.add_argument("--deals", type=positive, default=2000)

    for command in (trainer, rater):
        command.add_argument("--workers", type=positive, help="one for each core, unless given")
    return parser


def run_training(options: Namespace, pool: Executor) -> None:
    output, checkpoint = options.output, checkpoint_of(options.output)
    if options.resume:
        training = Training.load(checkpoint)
    elif output.exists() or checkpoint.exists():
        raise ValueError(f"{output} or its checkpoint exists. Use --resume, or name another file")
    else:
        weights = load_weights(options.weights) if options.weights else None
        training = Training.start(options.seed, weights)
    train(training, pool, Limits(options.games, options.minutes, options.cpu_minutes), output)


def run_rating(options: Namespace, pool: Executor) -> None:
    deals = options.deals
    for path, weights in {path: load_weights(path) for path in options.files}.items():
        wins = sum(pool.map(partial(wins_deal, weights), range(1, deals + 1), chunksize=25))
        rate = wins / deals
        error = sqrt(rate * (1 - rate) / deals)
        print(f"{path}: won {wins:,} of {deals:,}, {rate:.1%} (standard error {error:.1%})")


def main(arguments: list[str] | None = None) -> None:
    parser = make_parser()
    options = parser.parse_args(arguments)
    try:
        with worker_pool(options.workers) as pool:
            options.run(options, pool)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        parser.exit(130, "Stopped.\n")


if __name__ == "__main__":
    main()
