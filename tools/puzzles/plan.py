"""What each puzzle of the books and of the daily files is to be like."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.deals.puzzles import BOOK_SIZE
from game.text.puzzles import LESSONS

# Odds are one over the luck: after the lessons, where the last fifty begin, and at the end.
ODDS = {"tripeaks": (4.8, 245, 600), "pyramid": (4.8, 62, 80)}
# The easiest puzzles have the first number of cards, and the hardest the second.
TABLE_SIZES = {"tripeaks": (7, 15), "pyramid": (8, 15)}
STOCK_SIZES = {"tripeaks": (2, 4), "pyramid": (3, 6)}
MOST_ON_TABLE, MOST_IN_STOCK = 16, 7  # what a small phone shows well
WAITING_SHARES = (0.2, 0.4)  # of puzzles that need a draw although a card fits
GOALS = ("clear", "clear", "rank", "clear", "clear", "score")
WEEKDAY_HARDNESS = (0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 1.0)
DAILY_WEEKS = 26  # each game has every other day, so its file lasts a year


class Order(NamedTuple):
    """What one puzzle is to be like."""

    game: str
    goal: str  # "clear", "score" or "rank"
    odds: float  # one over the luck
    must_wait: bool  # a draw must be made although a card fits
    table_size: int
    stock_size: int


def book_orders(game: str, rng: Random) -> Iterator[Order]:
    """For the puzzles after the lessons, which are made by hand. They harden fastest at first."""
    count = BOOK_SIZE - len(LESSONS[game])
    middle = count - 50
    _, hard_odds, last_odds = ODDS[game]
    for index, goal in zip(range(count), cycle(GOALS)):
        order = _order(game, goal, min(1, index / middle) ** 0.7, rng)
        if index > middle:
            order = order._replace(odds=_between(hard_odds, last_odds, (index - middle) / 50))
        yield order


def daily_orders(game: str, rng: Random) -> Iterator[Order]:
    """Week by week, from Monday. The two gentlest days never need the player to wait."""
    goals = cycle(GOALS)
    for _ in range(DAILY_WEEKS):
        for weekday, hardness in enumerate(WEEKDAY_HARDNESS):
            order = _order(game, next(goals), hardness, rng)
            yield order._replace(must_wait=order.must_wait and weekday > 1)


def with_more_cards(order: Order, more: int) -> Order:
    """For an order that too few cards cannot meet. The table and the stock grow in turn."""
    return order._replace(
        table_size=min(MOST_ON_TABLE, order.table_size + (more + 1) // 2),
        stock_size=min(MOST_IN_STOCK, order.stock_size + more // 2),
    )


def _order(game: str, goal: str, hardness: float, rng: Random) -> Order:
    """`hardness` runs from 0 to 1."""
    easy_odds, hard_odds, _ = ODDS[game]
    return Order(
        game,
        goal,
        odds=easy_odds * (hard_odds / easy_odds) ** hardness,
        must_wait=rng.random() < _between(*WAITING_SHARES, hardness),
        table_size=round(_between(*TABLE_SIZES[game], hardness) + rng.uniform(-1, 1)),
        stock_size=round(_between(*STOCK_SIZES[game], hardness) + rng.uniform(-0.7, 1.3)),
    )


def _between(low: float, high: float, share: float) -> float:
    return low + (high - low) * share
