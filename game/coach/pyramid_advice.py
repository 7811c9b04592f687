"""Pyramid hints and reviews. Counting cards explains a lost win, unless passes are limited."""

from collections.abc import Iterator

from game.coach.base import Advice, Blame, Reason
from game.coach.pyramid import coach_move, counting_solver, removals
from game.coach.pyramid_reasons import harm_of_pair, plain_reason, reason_in_line, reason_to_keep
from game.rules.base import Rules
from game.rules.goal import CLEAR
from game.rules.position import DRAW, NEXT, Move, Position
from game.solve.base import Solver
from game.text import reasons


def advise(rules: Rules, position: Position) -> Advice | None:
    counting = counting_solver(rules, position)
    move = coach_move(rules, counting, position)
    if move is None:
        return None
    reason = _by_counting(counting, position, move) or plain_reason(rules, position, [move])
    return Advice(move, *reason)


def hint(solver: Solver, position: Position, knows_stock: bool) -> Advice:
    rules, counting = solver.rules, _counting(solver)
    move = next(_hints(solver, position))
    natural = coach_move(rules, counting, position) or move
    is_trap = solver.verdict(rules.after(position, natural)) is False
    if is_trap and not knows_stock and _has_unseen(rules, position):
        return Advice(move, reasons.SOLVER_LOOKED())
    reason = _by_counting(counting, position, move) if solver.goal == CLEAR else None
    if is_trap and not reason:
        reason = reason_in_line(rules, position, list(_hints(solver, position)), natural)
    return Advice(move, *(reason or plain_reason(rules, position, _hints(solver, position))))


def blame(
    solver: Solver, position: Position, worse: Move, lines: list[list[Move]], knows_stock: bool
) -> Blame:
    """Drawing past a good pair is a slip. So is any worse move once the stock has been seen."""
    rules, line = solver.rules, lines[0]
    if solver.goal == CLEAR and _rules_out(_counting(solver), position, worse):
        better = Advice(line[0], *reason_to_keep(rules, position, worse, line[0]))
        return Blame(True, better, harm_of_pair(rules, position, worse))
    is_slip = worse == DRAW or knows_stock or not _has_unseen(rules, position)
    reason = reason_in_line(rules, position, line, worse) or plain_reason(rules, position, line)
    return Blame(is_slip, Advice(line[0], *reason))


def _counting(solver: Solver) -> Solver:
    is_the_same = solver.rules.most_resets is None and solver.goal == CLEAR
    return solver if is_the_same else counting_solver(solver.rules, solver.start)


def _hints(solver: Solver, position: Position) -> Iterator[Move]:
    """The moves that one hint after another will give. Removals come first, so they end."""
    rules = solver.rules
    while not solver.goal.is_reached(rules, solver.start, position):
        known_to_win = [
            move
            for move in removals(rules, position)
            if solver.verdict(rules.after(position, move))
        ]
        move = known_to_win[0] if known_to_win else DRAW
        yield move
        position = rules.after(position, move)


def _rules_out(counting: Solver, position: Position, move: Move) -> bool:
    return counting.can_win(position) and not counting.can_win(counting.rules.after(position, move))


def _by_counting(counting: Solver, position: Position, move: Move) -> Reason | None:
    """A pair that loses is the best reason for a draw, or for another pair of the same ranks."""
    ranks = {card.rank for card in position.cards_at(move)}
    for trap in removals(counting.rules, position):
        is_rival = move == DRAW or ranks == {card.rank for card in position.cards_at(trap)}
        if is_rival and _rules_out(counting, position, trap):
            return reason_to_keep(counting.rules, position, trap, move)
    return None


def _has_unseen(rules: Rules, position: Position) -> bool:
    """Whether the order of the stock is still in doubt. The last card follows by counting."""
    return not position.resets and len(position.stock) - (NEXT in rules.piles) > 1
