"""Finds each day's challenge: a deal and a target that careful play reaches, and careless not."""

from collections import Counter
from datetime import date
from itertools import islice
from math import sqrt
from random import Random
from typing import NamedTuple

from game.deals.challenges import game_of
from game.deals.numbers import NUMBERS, numbered_deck
from game.rules import KING, RANK_NAMES, Goal, Position, Rules, read_rules
from game.solve.games import make_solver
from tools.challenges.players import any_style, quick_deal

RANK = "rank"  # a goal of any one rank
TRIES = (3, 10, 30, 100)  # new games by each player in each round. Most deals fail the first.
SLACK = 0.5  # a round of n games forgives an error of SLACK / sqrt(n) in a share of wins
SOLVER_STEPS = 2000  # a longer search would keep a hint waiting


class Task(NamedTuple):
    words: str
    goal: str
    targets: range


class Grade(NamedTuple):
    """The shares of their games in which the players may reach the target."""

    careful: float  # at least
    careless: float  # at most


# From Monday to Sunday.
GRADES = (
    Grade(0.92, 0.38),
    Grade(0.87, 0.19),
    Grade(0.84, 0.16),
    Grade(0.81, 0.13),
    Grade(0.78, 0.1),
    Grade(0.75, 0.07),
    Grade(0.72, 0.04),
)
TASKS = {  # from Monday to Sunday too
    "tripeaks": (
        Task("classic", "cards", range(18, 25)),
        Task("streaks", "score", range(6000, 15000, 500)),
        Task("open", RANK, range(3, 5)),
        Task("no-wrap", "cards", range(18, 27)),
        Task("streaks", "score", range(14000, 40000, 1000)),
        Task("open", "cards", range(22, 28)),
        Task("classic", RANK, range(3, 5)),
    ),
    "pyramid": (
        Task("passes-2", "cards", range(14, 23)),
        Task("passes-1", "cards", range(15, 25)),
        Task("passes-2,two-piles", RANK, range(3, 5)),
        Task("passes-2,points,two-piles", "score", range(250, 600, 50)),
        Task("passes-3,strict", RANK, range(4, 5)),
        Task("passes-1,two-piles", "cards", range(20, 27)),
        Task("passes-3,points,strict,two-piles", "score", range(500, 1250, 50)),
    ),
}


class Order(NamedTuple):
    """All that a day's challenge depends on."""

    day: date
    task: Task
    grade: Grade


def order_for(day: date) -> Order:
    return Order(day, TASKS[game_of(day)][day.weekday()], GRADES[day.weekday()])


def make(order: Order) -> str:
    """The day's line in the list."""
    rules, rng = read_rules(game_of(order.day), order.task.words), Random(str(order.day))
    while True:
        number = rng.choice(NUMBERS)
        start = rules.start(numbered_deck(number))
        name = _commonest_rank(start) if order.task.goal == RANK else order.task.goal
        target = _fair_target(order, rules, start, Goal(name), rng)
        if target and _is_proven(rules, start, Goal(name, target)):
            return f"{number} {rules.text} {name} {target}"


def _commonest_rank(start: Position) -> str:
    """Of the table. Kings are left out, as in Pyramid they need no partner."""
    ranks = Counter(card.rank for card in start.tableau if card and card.rank != KING)
    return RANK_NAMES[ranks.most_common(1)[0][0] - 1]


def _fair_target(order: Order, rules: Rules, start: Position, goal: Goal, rng: Random) -> int:
    """The lowest target that careless play misses often enough, or 0 if careful play does too."""
    _, task, grade = order
    deal, target = quick_deal(rules, start, goal), 0
    for games in TRIES:
        slack = 0 if games == TRIES[-1] else SLACK / sqrt(games)
        careless = sorted((deal.play(rng, None) for _ in range(games)), reverse=True)
        to_beat = careless[int(games * (grade.careless + slack))]
        target = next((each for each in task.targets if each > to_beat), 0)
        styles = (any_style(rng, rules.layout.size) for _ in range(games))
        needed = games * (grade.careful - slack)
        if not target or sum(deal.play(rng, style) >= target for style in styles) < needed:
            return 0
    return target


def _is_proven(rules: Rules, start: Position, goal: Goal) -> bool:
    """Whether the solver soon finds a line to the target."""
    solver = make_solver(rules, start, goal)
    for _ in islice(solver.search(start), SOLVER_STEPS):
        pass
    return bool(solver.verdict(start) and solver.solution(start))
