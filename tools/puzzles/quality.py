"""Judges a candidate puzzle: the faults that rule it out, and how dull it is."""

from itertools import pairwise
from math import log, log2, sqrt
from typing import NamedTuple

from game.rules import WASTE, Card
from tools.puzzles.counting import counting_luck
from tools.puzzles.plan import Order
from tools.puzzles.search import Node, Search, Step

ODDS_TOLERANCE = 1.2


class Solution(NamedTuple):
    """What a player meets along the likeliest solution."""

    opening: int  # moves before the first chance to go wrong
    ending: int  # moves after the last
    late_traps: int  # choices where a wrong removal leads on for long, and nearly succeeds
    twin_choices: int  # choices only between cards of the same ranks
    idle_draws: int  # draws from which nothing is removed before the next
    undrawn: int  # stock cards left at the end
    cards_left: int  # on the table
    decoys: int  # cards left in a waste that can be played from


def likeliest_solution(search: Search) -> Solution:
    node, line = search.root, list[Step]()
    choices: list[int] = []  # the moves, by index, at which a removal would go wrong
    late_traps = twin_choices = 0
    while node.best:
        right = max(
            filter(node.keeps_target, node.steps),
            key=lambda step: (bool(step.taken), step.to.eased_luck),
        )
        if wrong := [step for step in node.removals if not node.keeps_target(step)]:
            choices.append(len(line))
            late_traps += any(_fails_late(node, step) for step in wrong)
            twin_choices += all(_ranks(step.taken) == _ranks(right.taken) for step in wrong)
        line.append(right)
        node = right.to
    end = node.position
    return Solution(
        opening=min(choices, default=len(line)),
        ending=len(line) - 1 - max(choices, default=-1),
        late_traps=late_traps,
        twin_choices=twin_choices,
        idle_draws=sum(not one.taken and not after.taken for one, after in pairwise(line)),
        undrawn=len(end.stock),
        cards_left=end.cards_left,
        decoys=len(end.waste) if WASTE in search.rules.playable_piles else 0,
    )


def faults(order: Order, search: Search, solution: Solution) -> float:
    """How far the puzzle is from one that may be used. It is zero for such a puzzle."""
    root = search.root
    total = _goal_faults(order, search) + _luck_fault(order, root.eased_luck)
    if order.must_wait:
        total += 0.5 + root.luck / root.eased_luck / 2 if root.luck else 0
    else:
        total += _luck_fault(order, root.luck) if root.luck else 1.5
    unused = len(_cards(search)) - len(search.used_cards)
    return total + 0.4 * (unused + (0 if order.goal == "score" else solution.undrawn))


def dullness(order: Order, search: Search, solution: Solution) -> float:
    """What is wrong with a usable puzzle, less what is good about it."""
    cards = _cards(search)
    depth = min(-log2(counting_luck(search)), log2(order.odds))
    interest = 2 * depth + 0.8 * solution.late_traps + 0.5 * len(_ranks(cards))
    free_cards = sum(not search.rules.partners[card.rank] for card in cards)  # Pyramid's kings
    obvious = 4 * sqrt(search.root.greedy_luck) + 0.6 * solution.twin_choices + 0.7 * free_cards
    if not solution.ending:
        obvious += 3  # a choice on the last move fools nobody
    no_choice = (
        0.7 * max(0, solution.opening - 1)
        + 0.5 * solution.idle_draws
        + 0.4 * max(0, solution.ending - 4)
    )
    clutter = (
        0.5 * max(0, solution.cards_left - 3)
        + 0.5 * solution.undrawn
        + 1.5 * max(0, solution.decoys - 1)
    )
    # A puzzle with few positions is one that a player can see through to the end.
    return obvious + no_choice + clutter + len(search.nodes) / 300 - interest


def _luck_fault(order: Order, luck: float) -> float:
    """How far this luck is outside the range that is wanted."""
    return max(0, abs(log(luck * order.odds)) - log(ODDS_TOLERANCE))


def _goal_faults(order: Order, search: Search) -> float:
    """How far the goal is from mattering: neither clearing nor greed may be enough."""
    root, start = search.root, search.root.position
    unclearable = start.cards_left - root.most_cards
    if order.goal == "clear":
        return 1.5 * unclearable
    greed = 0.3 + root.greedy_luck if root.greedy_luck else 0
    # Zero if the careless player clears the table twice as often as they reach the target.
    clearing_wins = max(0, 1 - root.clearing_luck / (2 * root.eased_luck))
    can_do_both = root.best_clearing == root.best
    if order.goal == "score":
        return greed + 1.5 * unclearable + (not can_do_both) + clearing_wins
    no_cards = start._replace(tableau=(None,) * len(start.tableau), stock=(), waste=())
    all_of_rank = search.goal.progress(search.rules, start, no_cards)
    fewest = 2 if start.cards_left < 9 else 3
    return greed + 1.5 * (max(all_of_rank, fewest) - root.best) + can_do_both * clearing_wins


def _fails_late(node: Node, wrong: Step) -> bool:
    still_to_take = wrong.to.most_cards
    return still_to_take >= 3 and wrong.cards + still_to_take >= node.most_cards - 2


def _cards(search: Search) -> list[Card]:
    return [*filter(None, search.root.position.in_deal_order)]


def _ranks(cards: list[Card]) -> set[int]:
    return {card.rank for card in cards}
