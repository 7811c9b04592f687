"""TriPeaks hints and reviews: the coach's choices, checked by the solver."""

from collections.abc import Iterable, Iterator, Sequence

from game.coach.base import Advice, Blame
from game.coach.runs import Run, Survey
from game.coach.sight import FACE_DOWN, sight_of
from game.coach.tripeaks import POINT, choices
from game.coach.tripeaks_reasons import reason_for, reason_in_hindsight, reason_in_line
from game.rules.base import Rules
from game.rules.position import DRAW, Move, Position
from game.solve.base import Solver
from game.text import reasons

CLEAR_LEAD = 20 * POINT  # a move this far behind costs about three wins in a hundred


def advise(rules: Rules, position: Position) -> Advice | None:
    survey = Survey(rules, sight_of(rules, position))
    runs = [choice.run for choice in choices(survey)]
    return _compared(survey, position, runs[0], runs) if runs else None


def hint(solver: Solver, position: Position, knows_stock: bool) -> Advice:
    rules = solver.rules
    survey = Survey(rules, sight_of(rules, position, shows_stock=knows_stock))
    runs, hints = [choice.run for choice in choices(survey)], _hints(solver, position, knows_stock)
    if not survey.hides_a_card:
        traps = [run for run in runs if not solver.can_win(rules.after(position, run.move))]
        return _with_all_seen(solver, survey, position, list(hints), traps + runs)
    run = _visible_run(survey, hints)
    if run.move != runs[0].move:
        return Advice(run.move, reasons.SOLVER_LOOKED())
    return _compared(survey, position, run, runs)


def blame(
    solver: Solver, position: Position, worse: Move, lines: Sequence[list[Move]], knows_stock: bool
) -> Blame:
    """With cards hidden, it is a slip if the coach clearly prefers the better move."""
    survey = Survey(solver.rules, sight_of(solver.rules, position, shows_stock=knows_stock))
    rated = {choice.run.move: choice for choice in choices(survey)}
    line, rival = max(lines, key=lambda each: rated[each[0]].score), rated[worse].run
    if not survey.hides_a_card:
        return Blame(True, _with_all_seen(solver, survey, position, line, [rival]))
    run = _visible_run(survey, line)
    # The coach plays to win. For a score, a longer run in plain sight is better too.
    longest = max(len(each.slots) for each in survey.runs() if each.move == worse)
    scores_more = solver.rules.plays_for_score and len(run.slots) > longest
    if scores_more or rated[run.move].score - rated[worse].score >= CLEAR_LEAD:
        return Blame(True, _compared(survey, position, run, [rival]))
    return Blame(False, Advice(run.move, *reason_in_hindsight(survey, run, line, worse)))


def _hints(solver: Solver, position: Position, knows_stock: bool) -> Iterator[Move]:
    """The moves that one hint after another will give, so that a reason promises no other."""
    rules = solver.rules
    while not solver.goal.is_reached(rules, solver.start, position):
        survey = Survey(rules, sight_of(rules, position, shows_stock=knows_stock))
        moves = list(rules.legal_moves(position))
        if survey.hides_a_card and len(moves) > 1:
            moves = [choice.run.move for choice in choices(survey)]
        move = next(move for move in moves if solver.can_win(rules.after(position, move)))
        yield move
        position = rules.after(position, move)


def _visible_run(survey: Survey, line: Iterable[Move]) -> Run:
    """The start of the line, as far as a draw or a card that is face down."""
    run = survey.no_run
    for (slot,) in line:
        if not isinstance(slot, int) or survey.ranks[slot] == FACE_DOWN:
            break
        run = survey.extended(run, slot)
    return run


def _compared(survey: Survey, position: Position, run: Run, others: list[Run]) -> Advice:
    """Explains the run against the first of the others that starts with a different card."""
    rival = next((other for other in others if other.move not in (DRAW, run.move)), None)
    return Advice(run.move, *reason_for(survey, run, rival, mid_run=position.run > 0))


def _with_all_seen(
    solver: Solver, survey: Survey, position: Position, line: list[Move], others: list[Run]
) -> Advice:
    """With nothing hidden, a reason may tell what happens later in the line."""
    run = _visible_run(survey, line)
    if reason := reason_in_line(survey, solver.goal, run, line, others[0]):
        return Advice(run.move, *reason)
    return _compared(survey, position, run, others)
