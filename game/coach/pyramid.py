"""A Pyramid player who never peeks.

Counting tells which ranks the reserve holds, so only its order is hidden. The verdict with
unlimited resets does not depend on that order, which makes it fair to use under any rules.
"""

from contextlib import suppress

from game.coach.base import cards_beneath, slots_of, uncovered_by
from game.rules import DRAW, NEXT, WASTE, IllegalMoveError, Move, Outcome, Position, Rules
from game.rules.pyramid import RESETS, Pyramid
from game.solve.base import Solver
from game.solve.games import make_solver


def counting_solver(rules: Rules, position: Position) -> Solver:
    """The solver for the same rules with unlimited resets: it knows only what counting tells."""
    return make_solver(Pyramid(*rules.words.difference(RESETS)), position)


def ranked_removals(rules: Rules, position: Position, rank: int | None = None) -> list[Move]:
    """Kings first, then the pairs that take most from the pyramid, and uncover most.

    If the goal is a `rank`, the pairs that take it or dig towards it come before the others.
    """

    def appeal(move: Move) -> tuple[int, ...]:
        takes = any(card.rank == rank for card in position.cards_at(move))
        digs = sum(card.rank == rank for card in cards_beneath(rules, position, move))
        return len(move) == 1, takes, digs, len(slots_of(move)), uncovered_by(rules, position, move)

    return sorted(rules.removals(position), key=appeal, reverse=True)


def useful_removals(rules: Rules, position: Position, rank: int | None) -> list[Move]:
    """The removals, less any reserve pair that the pyramid needs and a goal of `rank` does not."""
    needed = {each for card in position.tableau if card for each in rules.partners[card.rank]}

    def is_useful(move: Move) -> bool:
        ranks = {card.rank for card in position.cards_at(move)}
        return bool(slots_of(move)) or rank in ranks or not ranks & needed

    return list(filter(is_useful, ranked_removals(rules, position, rank)))


def coach_move(rules: Rules, counting: Solver, position: Position) -> Move | None:
    """The most appealing removal that counting does not rule out, or else the draw."""
    if rules.outcome(position) is not Outcome.PLAYING:
        return None
    is_lost = not counting.can_win(position)
    for move in ranked_removals(rules, position):
        if is_lost or counting.can_win(rules.after(position, move)):
            return move
    return DRAW if rules.is_legal(position, DRAW) else None


def deciding_move_first(rules: Rules, start: Position, line: list[Move], worse: Move) -> list[Move]:
    """The same line, starting as near as it can to the move in which it differs from `worse`.

    That is its first draw, or its first use of a place that `worse` changes. The removals before
    it, such as an unrelated king, are put off wherever that leads to the same position.
    """
    places = {*DRAW, *((WASTE, NEXT) if worse == DRAW else worse)}
    deciding = next((index for index, move in enumerate(line) if places & set(move)), 0)
    target = rules.play_all(start, line[: deciding + 1])
    first, later = line[: deciding + 1], list[Move]()
    for index in reversed(range(deciding)):
        without, put_off = first[:index] + first[index + 1 :], [first[index], *later]
        with suppress(IllegalMoveError):
            if rules.play_all(start, without + put_off) == target:
                first, later = without, put_off
    return first + later + line[deciding + 1 :]
