"""Goals other than clearing the table: the most cards, the best score, the most of a rank."""

from collections import deque

from game.rules.base import Rules
from game.rules.goal import Goal
from game.rules.position import Move, Position
from game.solve.base import Improvements, Solver


def best_lines(rules: Rules, start: Position, goal: Goal) -> Improvements:
    """Lines that get ever more of the goal, each ending as soon as it has. The first is empty."""
    lines: dict[Position, list[Move]] = {start: []}
    waiting, most = deque([start]), 0
    yield []
    while waiting:
        position = waiting.popleft()
        if (count := goal.progress(rules, start, position)) > most:
            most = count
            yield lines[position]
        for move in rules.legal_moves(position) if position.cards_left else ():
            if (after := rules.after(position, move)) not in lines:
                lines[after] = [*lines[position], move]
                waiting.append(after)
        yield None
    return True


class GoalSolver(Solver):
    """Winning means reaching the goal's target."""

    def __init__(self, rules: Rules, start: Position, goal: Goal) -> None:
        super().__init__(rules, start)
        self.goal = goal

    def verdict(self, position: Position) -> bool:
        return self.solution(position) is not None

    def solution(self, position: Position) -> list[Move] | None:
        for line in best_lines(self.rules, position, self.goal):
            end = None if line is None else self.rules.play_all(position, line)
            if end and self.goal.is_reached(self.rules, self.start, end):
                return line
        return None

    def shorter_solutions(self, most_states: int | None = None) -> Improvements:
        yield self.solution(self.start)
        return True
