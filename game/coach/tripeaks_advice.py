"""TriPeaks hints and reviews: the coach's choices, checked by the solver."""

from collections.abc import Iterable, Iterator

from game.coach.aim import Aim
from game.coach.base import FACE_DOWN, Advice, Blame, sight_of
from game.coach.choice import Choice
from game.coach.reasons import explain
from game.coach.runs import Run, Survey
from game.coach.tripeaks import POINT, aimed_rating, best_runs
from game.rules import DRAW, Move, Position, Rules
from game.solve.base import Solver

CLEAR_LEAD = 20 * POINT  # a move this far behind costs about three wins in a hundred


def advise(rules: Rules, position: Position) -> Advice | None:
    """The coach's own move, which may lose. None once the game is won or stuck."""
    seen = _survey(rules, position, knows_stock=False)
    runs = best_runs(seen)
    if not runs or not position.cards_left:
        return None
    rival, length = _rival_of(runs[0].move, runs)
    return explain(Choice(rules, position, _moves_of(runs[0]), rival, rival_run=length))


def hint(solver: Solver, position: Position, knows_stock: bool) -> Advice:
    rules, seen = solver.rules, _survey(solver.rules, position, knows_stock)
    runs = best_runs(seen, aim=_aim(solver, position))
    hints = hinted_line(solver, position, knows_stock)
    if not seen.hides_a_card:  # a move that loses is the rival that most needs an answer
        runs.sort(key=lambda run: solver.can_win(rules.after(position, run.move)))
        return _explain(solver, position, list(hints), runs)
    line = _moves_of(_visible_run(seen, hints))
    return _explain(solver, position, line, runs, has_peeked=line[0] != runs[0].move)


def blame(
    solver: Solver, position: Position, worse: Move, lines: list[list[Move]], knows_stock: bool
) -> Blame:
    """Judges a worse move. With cards hidden, a slip if the coach clearly prefers another."""
    seen = _survey(solver.rules, position, knows_stock)
    aim = _aim(solver, position)
    runs = {run.move: run for run in best_runs(seen, aim=aim)}
    line, rival = max(lines, key=lambda each: aimed_rating(seen, runs[each[0]], aim)), runs[worse]
    if not seen.hides_a_card:
        return Blame(True, _explain(solver, position, line, [rival]))
    run = _visible_run(seen, line)
    # The coach plays to win. For a score, a longer run in plain sight is better too.
    longest = max(len(each.slots) for each in seen.runs() if each.move == worse)
    scores_more = solver.rules.rewards_runs and len(run.slots) > longest
    lead = aimed_rating(seen, runs[run.move], aim) - aimed_rating(seen, rival, aim)
    is_slip = scores_more or lead >= CLEAR_LEAD
    # A slip is explained by what could be seen, and bad luck with hindsight.
    return Blame(is_slip, _explain(solver, position, _moves_of(run) if is_slip else line, [rival]))


def hinted_line(solver: Solver, position: Position, knows_stock: bool) -> Iterator[Move]:
    """The moves that one hint after another will give. A reason may promise only these."""
    rules = solver.rules
    while not solver.goal.is_reached(rules, solver.start, position):
        moves = list(rules.legal_moves(position))
        if len(moves) > 1 and (seen := _survey(rules, position, knows_stock)).hides_a_card:
            moves = [run.move for run in best_runs(seen, aim=_aim(solver, position))]
        move = next(move for move in moves if solver.can_win(rules.after(position, move)))
        yield move
        position = rules.after(position, move)


def _aim(solver: Solver, position: Position) -> Aim:
    return Aim(solver.rules, solver.goal, solver.start, position)


def _survey(rules: Rules, position: Position, knows_stock: bool) -> Survey:
    return Survey(rules, sight_of(rules, position, knows_stock=knows_stock))


def _explain(
    solver: Solver, position: Position, line: list[Move], runs: list[Run], has_peeked: bool = False
) -> Advice:
    rival, length = _rival_of(line[0], runs)
    choice = Choice(
        solver.rules,
        position,
        line,
        rival,
        rival_run=length,
        goal=solver.goal,
        start=solver.start,
        has_peeked=has_peeked,
    )
    return explain(choice)


def _rival_of(move: Move, runs: list[Run]) -> tuple[Move, int]:
    """The first move and the length of the first run that plays a different card, if any does."""
    return next(
        ((run.move, len(run.slots)) for run in runs if run.move not in (DRAW, move)), ((), 0)
    )


def _visible_run(seen: Survey, line: Iterable[Move]) -> Run:
    """The start of the line, as far as a draw or a card that is face down."""
    run = seen.no_run
    for (slot,) in line:
        if not isinstance(slot, int) or seen.ranks[slot] == FACE_DOWN:
            break
        run = seen.extended(run, slot)
    return run


def _moves_of(run: Run) -> list[Move]:
    return [(slot,) for slot in run.slots] or [DRAW]
