"""Advice in TriPeaks while cards are unknown. None of it depends on a stand-in's rank."""

from game.coach.advice import advise
from game.coach.base import Advice
from game.coach.runs import Run, Survey
from game.coach.sight import sight_of
from game.coach.tripeaks import score
from game.rules import Card, Goal, Position, Rules
from game.text import assist


def advise_towards(
    goal: Goal, rules: Rules, position: Position, unknown: frozenset[Card]
) -> Advice | None:
    """The coach's move. If the goal is a rank, the run that takes the most of it comes first."""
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
