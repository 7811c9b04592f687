"""The game runs a search in short steps. These run one to its end."""

from collections.abc import Generator, Iterator
from typing import TypeVar

from game.coach.tripeaks import coach_move
from game.rules import Move, Position, Rules
from game.solve.base import Solver

Answer = TypeVar("Answer")


def finish(work: Generator[None, None, Answer]) -> Answer:
    while True:
        try:
            next(work)
        except StopIteration as done:
            answer: Answer = done.value
            return answer


def last_line(lines: Iterator[list[Move] | None]) -> list[Move] | None:
    found = [line for line in lines if line is not None]
    return found[-1] if found else None


def shortest_solution(solver: Solver) -> list[Move] | None:
    return last_line(solver.shorter_solutions())


def best_solution(solver: Solver) -> list[Move] | None:
    """The win that makes par."""
    return last_line(solver.better_solutions())


def coach_game(rules: Rules, start: Position) -> list[Move]:
    """The coach's moves, to a win or a dead end."""
    moves, position = [], start
    while move := coach_move(rules, position):
        moves.append(move)
        position = rules.after(position, move)
    return moves
