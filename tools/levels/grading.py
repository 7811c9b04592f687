"""What each list asks of a deal, and the search for deals that have it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.deals.deal import Origin, numbered_deal
from game.deals.dealer import list_name
from game.deals.numbers import NUMBERS
from game.rules.base import Rules
from game.rules.pyramid import PYRAMID, RESETS, Pyramid
from game.rules.tripeaks import TRIPEAKS, TriPeaks
from game.solve.games import make_solver
from tools import batch
from tools.bench.players import Line, Player, careless, play_out
from tools.levels.players import CAREFUL_PLAYERS, explorer

DEALS_IN_A_LIST = 8_000
GAMES_PLAYED = 32  # of each deal, by each kind of player
MOST_EXPLORATIONS = 200
DEALS_IN_A_TASK = 25


class Recipe(NamedTuple):
    """What a list asks of a deal. Wins are counted out of GAMES_PLAYED."""

    rules: Rules  # the strictest that the list serves: its winning lines are legal under the rest
    level: Origin
    careless_wins: tuple[int, int] = (0, 32)  # the fewest and the most
    fewest_careful_wins: int = 0  # only for TriPeaks: care wins any Pyramid deal that can be won

    @property
    def name(self) -> str:
        return list_name(self.rules, self.level)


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


def wins_between(outcomes: Iterable[bool], fewest: int, most: int) -> bool:
    """Whether the wins among GAMES_PLAYED games are in this range. It plays as few as it can.

    It also says no once the wins fall far behind the rate that is needed. There are deals enough
    to spare those that would have caught up.
    """
    wins, played, games = 0, 0, iter(outcomes)
    while True:
        at_best = wins + GAMES_PLAYED - played
        if wins > most or at_best < fewest or wins + 1 < fewest * played // GAMES_PLAYED:
            return False
        if wins >= fewest and at_best <= most:
            return True
        wins += next(games)
        played += 1


def suits(recipe: Recipe, number: int) -> bool:
    """Whether the deal belongs in the list. It is true only once the rules have checked a win."""
    rules, rng = recipe.rules, Random(number)
    start = numbered_deal(number).start(rules)
    winning_lines: list[Line] = []

    def outcomes(players: Sequence[Player]) -> Iterator[bool]:
        for player in cycle(players):
            line, end = play_out(player, rules, start, rng)
            if not end.cards_left:
                winning_lines.append(line)
            yield not end.cards_left

    if not wins_between(outcomes([careless]), *recipe.careless_wins):
        return False
    if not wins_between(outcomes(CAREFUL_PLAYERS), recipe.fewest_careful_wins, GAMES_PLAYED):
        return False
    # The solver only spares the explorer a hopeless deal. A win that it alone finds is too obscure.
    is_won = bool(winning_lines) or (
        make_solver(rules, start).verdict(start) is not False
        and any(islice(outcomes([explorer]), MOST_EXPLORATIONS))
    )
    return is_won and not rules.play_all(start, winning_lines[0]).cards_left


def suitable_numbers(task: tuple[Recipe, range]) -> list[int]:
    recipe, numbers = task
    return [number for number in numbers if suits(recipe, number)]


def graded_numbers(recipe: Recipe, count: int, after: int, out: Path, workers: int) -> list[int]:
    """The first `count` deal numbers above `after` that suit the recipe."""
    firsts = range(after + 1, NUMBERS.stop - DEALS_IN_A_TASK, DEALS_IN_A_TASK)
    tasks = ((recipe, range(first, first + DEALS_IN_A_TASK)) for first in firsts)
    journal = out / f"{recipe.name}.journal"
    with closing(batch.results(suitable_numbers, tasks, journal, workers)) as found:
        return list(batch.with_progress(recipe.name, chain.from_iterable(found), count))
