"""Makes one puzzle to order: chooses its shape, and finds its ranks by simulated annealing."""

from collections import Counter
from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from game.deals.puzzles import EMPTY_SLOT, parse_puzzle
from game.rules import GAMES, RANK_LETTERS, RANK_NAMES, RANKS, SUITS, Rules
from tools.puzzles.plan import Order
from tools.puzzles.quality import dullness, faults, likeliest_solution
from tools.puzzles.search import Search, TooBigError

STEPS = 12_000
FAULT_COST = 12  # in units of dullness
FIRST_HEAT, LAST_HEAT = 2.0, 0.6  # how much worse a change may typically be, and still be kept
# The columns, in half cards, that a shape may use. None is over seven cards wide.
ONE_PEAK, TWO_PEAKS, THREE_PEAKS, PYRAMID = range(6), range(12), range(3, 16), range(1, 12)

Ranks = tuple[int, ...]  # of the table's cards, then of the waste's and the stock's


class Made(NamedTuple):
    odds: float  # one over the luck, which is eased if the player must wait
    line: str  # as in the files


def climb(order: Order, steps: int, rng: Random) -> Made | None:
    """The least dull puzzle without a fault that one try meets. It may meet none."""
    rules, slots = GAMES[order.game], _shape(order, rng)
    goal = order.goal
    if goal == "rank":
        goal = RANK_NAMES[rng.choice([rank for rank in RANKS if rules.partners[rank]]) - 1]

    @cache
    def judge(ranks: Ranks) -> tuple[float, Made | None]:
        letters = (RANK_LETTERS[rank - 1] for rank in ranks)
        table = [next(letters) if slot in slots else EMPTY_SLOT for slot in rules.layout.slots]
        return _judge(order, goal, f"{''.join(table)} {''.join(letters)}")

    size = len(slots) + rules.start_waste_size + order.stock_size
    kept, kept_cost = tuple(rng.sample([*RANKS] * len(SUITS), size)), inf
    best, best_cost = None, inf
    for step in range(steps):
        ranks = _changed(rules, kept, rng)
        if max(Counter(ranks).values()) > len(SUITS):
            continue
        cost, made = judge(ranks)
        if made and cost < best_cost:
            best, best_cost = made, cost
        heat = FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * step / steps
        if cost <= kept_cost + heat * rng.expovariate(1):
            kept, kept_cost = ranks, cost
    return best


def _judge(order: Order, goal: str, cards: str) -> tuple[float, Made | None]:
    """The cost of a candidate, which the climb lowers, and the puzzle if it has no fault."""
    rules, deal = parse_puzzle(order.game, f"{goal} 1 {cards}")
    try:
        search = Search(rules, deal.start(rules), deal.goal)
    except TooBigError:
        return inf, None
    solution, root = likeliest_solution(search), search.root
    fault = faults(order, search, solution)
    cost = FAULT_COST * fault + dullness(order, search, solution)
    if fault:
        return cost, None
    target = 1 if goal == "clear" else root.best
    return cost, Made(1 / (root.luck or root.eased_luck), f"{goal} {target} {cards}")


def _changed(rules: Rules, before: Ranks, rng: Random) -> Ranks:
    """The same ranks, but for one or two."""

    def partner(rank: int) -> int:
        return rng.choice(rules.partners[rank] or (rank,))

    ranks = list(before)
    one, other = rng.sample(range(len(ranks)), 2)
    match rng.choice(("any rank", "a partner", "another pair", "swap", "swap")):
        case "any rank":
            ranks[one] = rng.choice(RANKS)
        case "a partner":
            ranks[one] = partner(ranks[other])
        case "another pair":
            wanted = partner(ranks[one])
            other = rng.choice([at for at, rank in enumerate(ranks) if rank == wanted] or [other])
            ranks[one] = rng.choice(RANKS)
            ranks[other] = partner(ranks[one])
        case "swap":
            ranks[one], ranks[other] = ranks[other], ranks[one]
    return tuple(ranks)


def _shape(order: Order, rng: Random) -> list[int]:
    """Slots that grow down from the peaks, the upper rows more readily."""
    layout = GAMES[order.game].layout
    if order.game == "pyramid":
        columns = PYRAMID
    elif order.table_size < 10:
        columns = rng.choice((ONE_PEAK, TWO_PEAKS))
    else:
        columns = rng.choice((TWO_PEAKS, TWO_PEAKS, THREE_PEAKS))
    room = [slot for slot in layout.slots if layout.spots[slot].column in columns]
    slots = {slot for slot in room if not layout.parents[slot]}
    while len(slots) < order.table_size:
        free = [slot for slot in room if slot not in slots and slots >= {*layout.parents[slot]}]
        slots.update(rng.choices(free, [0.35 ** layout.spots[slot].row for slot in free]))
    if rng.random() < 0.5:
        slots = {row[-1 - row.index(slot)] for row in layout.rows for slot in slots & {*row}}
    return sorted(slots)
