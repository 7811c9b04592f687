"""Pyramid hints and reviews. Counting explains everything, unless the passes are limited."""

from game.coach.base import Advice, Blame
from game.coach.pyramid import coach_move, counting_solver, removals, slots_of
from game.coach.pyramid_reasons import reason_to_keep, reason_to_remove, why_pair_lost
from game.rules.base import Rules
from game.rules.position import DRAW, NEXT, Move, Position
from game.rules.pyramid import TOTAL
from game.solve.base import Solver
from game.text import reasons
from game.text.cards import any_card_of, rank_name


def advise(rules: Rules, position: Position) -> Advice | None:
    counting = counting_solver(rules, position)
    move = coach_move(rules, counting, position)
    if move is None:
        return None
    reason = _by_counting(rules, counting, position, move)
    return Advice(move, reason or reasons.NOTHING_PAIRS())


def hint(solver: Solver, position: Position) -> Advice:
    rules = solver.rules
    counting, move = _counting(solver), _saving_move(solver, position)
    fair_move = coach_move(rules, counting, position) or move
    if solver.verdict(rules.after(position, fair_move)) is False and _has_unseen(rules, position):
        return Advice(move, reasons.HIDDEN_CARD())
    reason = _by_counting(rules, counting, position, move)
    return Advice(move, reason or _reason_to_draw(solver, position))


def blame(solver: Solver, position: Position, played: Move) -> Blame:
    rules, better = solver.rules, hint(solver, position)
    if not _counting(solver).can_win(rules.after(position, played)):
        return Blame(True, better, why_pair_lost(rules, position, played))
    if _has_unseen(rules, position):
        return Blame(False, better._replace(reason=reasons.HIDDEN_CARD()))
    return Blame(True, better, reasons.OUT_OF_PASSES())


def _counting(solver: Solver) -> Solver:
    rules = solver.rules
    return solver if rules.most_resets is None else counting_solver(rules, solver.start)


def _saving_move(solver: Solver, position: Position) -> Move:
    """Removals come before the draw, so hints never circle the stock."""
    rules = solver.rules
    known_to_win = (
        move for move in removals(rules, position) if solver.verdict(rules.after(position, move))
    )
    return next(known_to_win, DRAW)


def _by_counting(rules: Rules, counting: Solver, position: Position, move: Move) -> str | None:
    """A pair that looks as good but loses is the best reason for any other pair, or a draw."""
    if (move == DRAW or len(move) == 2) and counting.can_win(position):
        ranks = {card.rank for card in position.cards_at(move)}
        for trap in removals(rules, position):
            is_rival = move == DRAW or ranks == {card.rank for card in position.cards_at(trap)}
            if is_rival and not counting.can_win(rules.after(position, trap)):
                return reason_to_keep(position, trap, move)
    return None if move == DRAW else reason_to_remove(rules, position, move)


def _reason_to_draw(solver: Solver, position: Position) -> str:
    """Names the pair that the hints are on their way to."""
    move = DRAW
    while not slots_of(move):
        position = solver.rules.after(position, move)
        move = _saving_move(solver, position)
    if len(slots_of(move)) == len(move):  # it needs no card from the reserve
        return reasons.KEEPS_THE_WIN()
    rank = position.cards_at(tuple(slots_of(move)))[0].rank
    return reasons.LOOKS_FOR(card=any_card_of(TOTAL - rank), rank=rank_name(rank))


def _has_unseen(rules: Rules, position: Position) -> bool:
    """Whether the order of the stock is still in doubt. The last card follows by counting."""
    return not position.resets and len(position.stock) - (NEXT in rules.piles) > 1
