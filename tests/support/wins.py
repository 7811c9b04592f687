"""A winnable deal under any house rules."""

from game.deals.numbers import NUMBERS, numbered_deck
from game.solve.games import make_solver


def first_win_under(rules):
    """The number of the first deal that can be won under these rules, and a solution."""
    for number in NUMBERS:
        solver = make_solver(rules, rules.start(numbered_deck(number)))
        if line := solver.solution(solver.start):
            return number, line
    raise LookupError(rules)
