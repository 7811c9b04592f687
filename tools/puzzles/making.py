"""Makes the puzzles for a list of orders, each unlike the others and unlike the shipped ones."""

from contextlib import closing
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.deals.lists import read_list
from game.deals.puzzles import parse_puzzle
from game.solve.games import make_solver
from tools import batch
from tools.puzzles.climb import Made, climb
from tools.puzzles.likeness import fingerprint
from tools.puzzles.plan import Order, with_more_cards

TRIES_AT_ONE_SIZE = 5
MOST_TRIES = 100


class Task(NamedTuple):
    order: Order
    steps: int  # of each climb
    seed: str


def make(task: Task) -> Made:
    """Climbs until it has a puzzle, with more cards if too few will not do."""
    order, rng = task.order, Random(task.seed)
    for tries in range(MOST_TRIES):
        if made := climb(with_more_cards(order, tries // TRIES_AT_ONE_SIZE), task.steps, rng):
            rules, deal = parse_puzzle(order.game, made.line)
            start = deal.start(rules)
            if not make_solver(rules, start, deal.goal).solution(start):
                raise RuntimeError(f"The solver cannot reach the target of {made.line}.")
            return made
    raise RuntimeError(f"{MOST_TRIES} climbs found no puzzle for {order}. Give them more steps.")


def make_all(orders: list[Order], steps: int, seed: str, journal: Path, workers: int) -> list[Made]:
    """A puzzle for each order. One that repeats another is made again in the next round."""
    made: dict[int, Made] = {}
    seen: set[str] = set()
    rounds = count()
    while missing := [index for index in range(len(orders)) if index not in made]:
        round_seed = f"{seed} {next(rounds)}"
        tasks = [Task(orders[index], steps, f"{round_seed} {index}") for index in missing]
        with closing(batch.results(make, tasks, journal, workers)) as results:
            found = list(batch.with_progress(journal.stem, results, len(tasks)))
        for index, (odds, line) in zip(missing, found, strict=True):
            game = orders[index].game
            likeness = _fingerprint(game, line)
            if likeness not in seen and likeness not in _shipped(game):
                seen.add(likeness)
                made[index] = Made(odds, line)
    return [made[index] for index in range(len(orders))]


def sorted_by_luck(orders: list[Order], puzzles: list[Made]) -> list[Made]:
    """Those that need the player to wait keep their places, and are sorted among themselves."""
    kinds: dict[bool, list[Made]] = {False: [], True: []}
    for order, puzzle in zip(orders, puzzles, strict=True):
        kinds[order.must_wait].append(puzzle)
    easiest_first = {must_wait: iter(sorted(made)) for must_wait, made in kinds.items()}
    return [next(easiest_first[order.must_wait]) for order in orders]


@cache
def _shipped(game: str) -> set[str]:
    lines = read_list(f"{game}-book") + read_list(f"{game}-daily")
    return {_fingerprint(game, line) for line in lines}


def _fingerprint(game: str, line: str) -> str:
    rules, deal = parse_puzzle(game, line)
    return fingerprint(rules, deal.start(rules))
