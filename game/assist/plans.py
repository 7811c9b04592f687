"""How to play for a goal: a whole plan if no unknown card can turn up, and else one move."""

from collections.abc import Iterator
from typing import NamedTuple

from game.assist.draft import Draft
from game.coach.base import Advice, sight_of
from game.coach.runs import Run, Survey
from game.coach.tripeaks import score
from game.coach.tripeaks_advice import advise
from game.deals.deal import Deal
from game.rules import CLEAR, Card, Goal, Move, Position, Rules
from game.solve.base import PAGE_STATES, BestLine
from game.solve.games import best_lines, make_solver
from game.text import assist, labels
from game.text.cards import rank_name

MOST_STATES = 4 * PAGE_STATES  # the player asked for this search, so it may take more memory
MOST_CARDS = Goal("cards")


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
    search = BestLine(best_lines(rules, start, MOST_CARDS if goal == CLEAR else goal, MOST_STATES))
    reported = None
    for _ in search.steps():
        yield None if search.moves is reported else Plan(search.moves, "searching")
        reported = search.moves
    yield Plan(search.moves, "proven" if search.is_proven else "unproven")


def progress(rules: Rules, start: Position, goal: Goal, end: Position) -> int:
    """Like `Goal.progress`, but a table that is partly cleared counts by its cards."""
    return (MOST_CARDS if goal == CLEAR else goal).progress(rules, start, end)


def deal_to_play(draft: Draft, plan: Plan | None) -> Deal | None:
    """The draft's cards, played for its goal. None if there is nothing to aim at, or not yet.

    A puzzle has its own target. Any other is what the plan gets, so that it can be reached.
    """
    deal, goal, start = draft.deal, draft.goal, draft.start
    if not deal or deal.goal.name == goal.name:
        return deal
    if goal == CLEAR:
        return Deal(start)
    end = draft.rules.play_all(start, plan.line if plan else [])
    target = goal.progress(draft.rules, start, end)
    # As a position it counts in no statistics, which are about clearing the table.
    return Deal(start, goal=goal._replace(target=target)) if target else None


def result_text(rules: Rules, start: Position, goal: Goal, end: Position, status: str) -> str:
    """For example "Proven best: 24 of 28 cards." """
    count = progress(rules, start, goal, end)
    if goal.rank:
        result = assist.OF_RANK(count, rank=rank_name(goal.rank))
    elif goal.name == "score":
        result = labels.POINTS(count)
    else:
        result = assist.OF_CARDS(start.cards_left, got=count)
    return assist.STATUSES[status](result=result)


def advise_towards(
    goal: Goal, rules: Rules, position: Position, unknown: frozenset[Card]
) -> Advice | None:
    """The coach's move. If the goal is a rank, the run that takes the most of it comes first.

    It does not depend on the stand-ins for the `unknown` cards.
    """
    position = position._replace(waste=tuple(it for it in position.waste if it not in unknown))
    advice = advise(rules, position)
    if not advice or not goal.rank:
        return advice
    survey = Survey(rules, sight_of(rules, position))

    def worth(run: Run) -> tuple[int, int]:
        return sum(survey.ranks[slot] == goal.rank for slot in run.slots), score(survey, run)

    move = max(survey.runs(), key=worth).move
    return advice if move == advice.move else Advice(move, assist.FOR_THE_GOAL())


def may_hold_more(goal: Goal, position: Position, unknown: frozenset[Card]) -> bool:
    """Whether a card on the table counts for the goal, or is unknown and might."""
    table = set(filter(None, position.tableau))
    possible = table | unknown if table & unknown else table
    return any(goal.rank in (None, card.rank) for card in possible)
