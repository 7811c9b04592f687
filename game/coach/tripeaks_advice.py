"""TriPeaks hints and reviews: the coach's choices, checked by the solver."""

from game.coach.base import Advice, Blame
from game.coach.runs import Survey
from game.coach.sight import sight_of
from game.coach.tripeaks import POINT, Choice, choices
from game.coach.tripeaks_reasons import reason_for
from game.rules.base import Rules
from game.rules.position import Move, Position
from game.solve.base import Solver
from game.text import reasons

CLEAR_LEAD = 3 * POINT


def advise(rules: Rules, position: Position) -> Advice | None:
    survey = Survey(rules, sight_of(rules, position))
    ranked = choices(survey)
    return _favourite(survey, ranked, mid_run=False) if ranked else None


def hint(solver: Solver, position: Position) -> Advice:
    survey = Survey(solver.rules, sight_of(solver.rules, position))
    ranked = choices(survey)
    saving = _best_saving(solver, position, ranked)
    if saving is not ranked[0]:
        return Advice(saving.run.move, reasons.HIDDEN_CARD())
    return _favourite(survey, ranked, mid_run=_is_mid_run(solver, position))


def blame(solver: Solver, position: Position, played: Move) -> Blame:
    survey = Survey(solver.rules, sight_of(solver.rules, position))
    ranked = choices(survey)
    saving = _best_saving(solver, position, ranked)
    losing = next(choice for choice in ranked if choice.run.move == played)
    if saving.score - losing.score < CLEAR_LEAD:
        return Blame(False, Advice(saving.run.move, reasons.HIDDEN_CARD()))
    reason = reason_for(survey, saving.run, losing.run, mid_run=_is_mid_run(solver, position))
    return Blame(True, Advice(saving.run.move, reason))


def _favourite(survey: Survey, ranked: list[Choice], *, mid_run: bool) -> Advice:
    best, *others = (choice.run for choice in ranked)
    rival = next((run for run in others if run.slots), None)
    return Advice(best.move, reason_for(survey, best, rival, mid_run=mid_run))


def _best_saving(solver: Solver, position: Position, ranked: list[Choice]) -> Choice:
    after = solver.rules.after
    return next(choice for choice in ranked if solver.can_win(after(position, choice.run.move)))


def _is_mid_run(solver: Solver, position: Position) -> bool:
    return position.waste[-1] in solver.start.tableau
