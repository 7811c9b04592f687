"""What Solve makes of a draft: a game to play, or one move while unknown cards can turn up."""

from game.assist.draft import Draft
from game.assist.strategies import Plan
from game.coach.base import Advice, sight_of
from game.coach.runs import Run, Survey
from game.coach.tripeaks import rating
from game.coach.tripeaks_advice import advise
from game.deals.deal import Deal
from game.rules import Card, Goal, Position, Rules
from game.text import assist


def deal_to_play(draft: Draft, plan: Plan | None) -> Deal | None:
    """The draft's cards, played for its goal. None if there is nothing to aim at, or not yet.

    A puzzle has its own target. Any other is what the plan gets, so that it can be reached.
    """
    if not draft.deal or draft.deal.goal.name == draft.goal.name:
        return draft.deal
    return draft.strategy.deal_to_play(draft.start, plan.line if plan else [])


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
        return sum(survey.ranks[slot] == goal.rank for slot in run.slots), rating(survey, run)

    move = max(survey.runs(), key=worth).move
    return advice if move == advice.move else Advice(move, assist.FOR_THE_GOAL())


def may_hold_more(goal: Goal, position: Position, unknown: frozenset[Card]) -> bool:
    """Whether a card on the table counts for the goal, or is unknown and might."""
    table = set(filter(None, position.tableau))
    possible = table | unknown if table & unknown else table
    return any(goal.rank in (None, card.rank) for card in possible)
