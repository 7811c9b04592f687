"""Pyramid hints and reviews. Counting cards explains a lost win, unless passes are limited."""

from collections.abc import Iterator
from itertools import chain

from game.coach.base import Advice, Blame, slots_of
from game.coach.choice import Choice, first_reason
from game.coach.harms import HARMS
from game.coach.pyramid import coach_move, counting_solver, ranked_removals, useful_removals
from game.coach.reasons import explain
from game.rules import DRAW, NEXT, Move, Position, Rules
from game.solve.base import Solver


def hint(solver: Solver, position: Position, knows_stock: bool) -> Advice:
    """The first hinted move, explained against the natural move or a pair that would lose."""
    rules, counting = solver.rules, _counting_for(solver)
    onward = hinted_line(solver, position, knows_stock)
    move = next(onward)
    if solver.goal.kind.must_clear:
        natural = coach_move(rules, counting, position) or move
    else:
        otherwise = DRAW if rules.is_legal(position, DRAW) else move
        natural = next(iter(useful_removals(rules, position, solver.goal.rank)), otherwise)
    is_trap = solver.verdict(rules.after(position, natural)) is False
    is_blind = not knows_stock and _has_unseen(rules, position)
    has_peeked = is_trap and is_blind
    rival = _losing_pair(counting, position, move) if solver.goal.kind.must_clear else ()
    rival = rival or (natural if is_trap else ())
    line = []
    for each in chain([move], onward):
        line.append(each)
        if slots_of(each) and not rival:  # with no rival, what comes later explains nothing
            break
        if each == DRAW and is_blind and not solver.goal.kind.must_clear:
            break  # the rest would give away what the stock brings
    goal, start = solver.goal, solver.start
    return explain(
        Choice(rules, position, line, rival, goal=goal, start=start, has_peeked=has_peeked)
    )


def blame(
    solver: Solver, position: Position, worse: Move, lines: list[list[Move]], knows_stock: bool
) -> Blame:
    """Judges a worse move: a slip if it draws past a good pair, or if the stock has been seen."""
    rules = solver.rules
    # Removing a king teaches least, so a line that starts with one comes last.
    line = min(lines, key=lambda each: len(position.cards_at(each[0])) == 1)
    better = explain(Choice(rules, position, line, worse, goal=solver.goal, start=solver.start))
    if solver.goal.kind.must_clear and _rules_out(_counting_for(solver), position, worse):
        return Blame(True, better, first_reason(HARMS, Choice(rules, position, [worse])))
    return Blame(worse == DRAW or knows_stock or not _has_unseen(rules, position), better)


def hinted_line(solver: Solver, position: Position, knows_stock: bool) -> Iterator[Move]:
    """The moves that one hint after another will give. It draws last, so it never circles."""
    rules = solver.rules
    while not solver.goal.is_reached(rules, solver.start, position):
        known_to_win = [
            move
            for move in ranked_removals(rules, position, solver.goal.rank)
            if solver.verdict(rules.after(position, move))
        ]
        move = known_to_win[0] if known_to_win else DRAW
        yield move
        position = rules.after(position, move)


def _counting_for(solver: Solver) -> Solver:
    """A solver that says, by counting alone, whether the pyramid can be cleared."""
    is_the_same = solver.rules.most_resets is None and solver.goal.kind.must_clear
    return solver if is_the_same else counting_solver(solver.rules, solver.start)


def _rules_out(counting: Solver, position: Position, move: Move) -> bool:
    return counting.can_win(position) and not counting.can_win(counting.rules.after(position, move))


def _losing_pair(counting: Solver, position: Position, move: Move) -> Move:
    """A pair that counting rules out, and that competes with the move: a draw, or its own ranks."""
    ranks = {card.rank for card in position.cards_at(move)}
    for pair in ranked_removals(counting.rules, position):
        is_rival = move == DRAW or ranks == {card.rank for card in position.cards_at(pair)}
        if is_rival and _rules_out(counting, position, pair):
            return pair
    return ()


def _has_unseen(rules: Rules, position: Position) -> bool:
    """Whether the order of the stock is still in doubt. The last card follows by counting."""
    return not position.resets and len(position.stock) - (NEXT in rules.piles) > 1
