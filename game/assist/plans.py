"""The best line to a goal where no unknown card can turn up, and the words for its result."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules import CLEAR, Goal, Move, Position, Rules
from game.solve.base import PAGE_STATES
from game.solve.games import make_solver
from game.solve.goals import best_lines
from game.text import assist
from game.text.cards import rank_name

MOST_STATES = 4 * PAGE_STATES  # the player asked for this search, so it may take more memory
CARDS = Goal("cards")


class Plan(NamedTuple):
    line: list[Move]
    status: str  # whether a better line may exist: a key of `assist.STATUSES`

    def stopped(self) -> "Plan":
        return self._replace(status="unproven") if self.status == "searching" else self


def goal_named(name: str) -> Goal:
    """In Solve, every goal but clearing asks for as many as possible."""
    return CLEAR if name == CLEAR.name else Goal(name)


def plans(rules: Rules, start: Position, goal: Goal) -> Iterator[Plan | None]:
    """Ever better plans, with None wherever the search can pause.

    If the table is to be cleared, they are ever shorter wins, or else take the most cards.
    """
    if goal == CLEAR:
        solver = make_solver(rules, start)
        for line in solver.shorter_solutions(PAGE_STATES):
            yield Plan(line, "proven") if line else None
        if solver.verdict(start):
            return
    search = best_lines(rules, start, CARDS if goal == CLEAR else goal, MOST_STATES)
    best: list[Move] = []
    try:
        while True:
            line = next(search)
            best = best if line is None else line
            yield None if line is None else Plan(best, "searching")
    except StopIteration as end:
        yield Plan(best, "proven" if end.value else "unproven")


def amount(rules: Rules, start: Position, goal: Goal, end: Position) -> int:
    """How much of the goal is got. Short of clearing the table, its cards count."""
    return (CARDS if goal == CLEAR else goal).progress(rules, start, end)


def result_text(rules: Rules, start: Position, goal: Goal, end: Position, status: str) -> str:
    """For example "Proven best: 24 of 28 cards." """
    count = amount(rules, start, goal, end)
    if goal.rank:
        result = assist.OF_RANK(count, rank=rank_name(goal.rank))
    elif goal.name == "score":
        result = assist.POINTS(count)
    else:
        result = assist.OF_CARDS(start.cards_left, got=count)
    return assist.STATUSES[status](result=result)
