"""Writes the books and the daily files in game/deals/data. It needs gcc.

It is seeded, and shows how the puzzles were made. The files themselves must never change.
"""

from collections.abc import Iterable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.deals.puzzles import parse_puzzle
from game.rules.games import GAMES
from tools.puzzles.climb import Made, Order, climb, compile_climber
from tools.puzzles.likeness import fingerprint
from tools.puzzles.plan import LESSONS, book_orders, daily_orders, with_more_cards

DATA = Path(__file__).parents[2] / "game" / "deals" / "data"
TRIES_AT_ONE_SIZE = 5


class Maker:
    """Makes one game's puzzles, no two of them alike."""

    def __init__(self, program: Path, game: str) -> None:
        self.program = program
        self.game = game
        self.seen = {self.fingerprint(line) for line in LESSONS[game]}

    def fingerprint(self, line: str) -> str:
        rules, deal = parse_puzzle(self.game, line)
        return fingerprint(rules, deal.start(rules))

    def make(self, order: Order) -> Made:
        rng = Random(f"{self.game} {len(self.seen)}")
        tries = 0
        while True:
            made = climb(self.program, with_more_cards(order, tries // TRIES_AT_ONE_SIZE), rng)
            if made and self.fingerprint(made.line) not in self.seen:
                self.seen.add(self.fingerprint(made.line))
                return made
            tries += 1

    def book(self) -> list[str]:
        """Sorted by luck. Those that need the player to wait are sorted among themselves."""
        orders = list(book_orders(self.game, Random(f"{self.game} book")))
        made: dict[bool, list[Made]] = {False: [], True: []}
        for order in orders:
            made[order.must_wait].append(self.make(order))
        for puzzles in made.values():
            puzzles.sort(key=lambda puzzle: puzzle.odds)
        return [*LESSONS[self.game], *(made[order.must_wait].pop(0).line for order in orders)]

    def dailies(self) -> list[str]:
        orders = daily_orders(self.game, Random(f"{self.game} daily"))
        return [self.make(order).line for order in orders]


def write(name: str, lines: Iterable[str]) -> None:
    (DATA / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        climber = compile_climber(Path(folder))
        for name in GAMES:
            maker = Maker(climber, name)
            write(f"{name}-book", maker.book())
            write(f"{name}-daily", maker.dailies())
