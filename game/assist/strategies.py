"""How Solve goes about a goal: it tries to win, or to get as much as it can."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from game.deals.deal import Deal
from game.rules import Goal, Move, Position, Rules
from game.solve.base import PAGE_STATES, BestLine
from game.solve.games import best_lines, make_solver
from game.text import assist, labels
from game.text.goals import wording_of
from game.text.language import sentences

MOST_STATES = 4 * PAGE_STATES  # the player asked for this search, so it may take more memory


class Plan(NamedTuple):
    line: list[Move]
    status: str  # whether a better line may exist: a key of `assist.STATUSES`

    def stopped(self) -> "Plan":
        return self._replace(status="unproven") if self.status == "searching" else self


class Strategy(ABC):
    """A way to plan, and to tell the result. Lines are compared by how much they get of `goal`."""

    explores_at_once: bool  # a first try heads for unknown cards, as later tries do

    def __init__(self, rules: Rules, goal: Goal) -> None:
        self.rules, self.goal = rules, goal

    def plans(self, start: Position) -> Iterator[Plan | None]:
        """Ever better plans, with None wherever the search can pause."""
        search = BestLine(best_lines(self.rules, start, self.goal, MOST_STATES))
        for line in search.lines():
            yield None if line is None else Plan(line, "searching")
        yield Plan(search.moves, "proven" if search.is_proven else "unproven")

    def progress(self, start: Position, end: Position) -> int:
        return self.goal.progress(self.rules, start, end)

    def result(self, start: Position, end: Position, status: str) -> str:
        """What a plan gets, such as "Proven best: 24 of 28 cards." """
        amount = wording_of(self.goal).amount(self.progress(start, end), start)
        return assist.STATUSES[status](result=amount)

    @abstractmethod
    def answer(self, start: Position, end: Position, status: str) -> str:
        """What Solve says about a whole deal, whose plan leads to `end`."""

    @abstractmethod
    def deal_to_play(self, start: Position, line: list[Move]) -> Deal | None:
        """These cards as a game, given the best line. None if there is nothing to aim at."""

    @abstractmethod
    def before_retry(self, plan: Plan) -> Plan:
        """What is left to play of a try, when another could do better."""

    @abstractmethod
    def is_win(self, end: Position) -> bool:
        """Whether a plan that ends here is announced as a win, with no figure."""

    @abstractmethod
    def gives_verdict(self, end: Position) -> bool:
        """Whether a plan that ends here shows if the table can be cleared."""


class Winning(Strategy):
    """Looks for ever shorter wins. If there is none, it takes the most cards."""

    explores_at_once = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, Goal("cards"))

    def plans(self, start: Position) -> Iterator[Plan | None]:
        solver = make_solver(self.rules, start)
        for line in solver.shorter_solutions(PAGE_STATES):
            yield Plan(line, "proven") if line else None
        if not solver.verdict(start):
            yield from super().plans(start)

    def answer(self, start: Position, end: Position, status: str) -> str:
        names = {"game": labels.title(self.rules), "rules": labels.rules_name(self.rules)}
        if self.is_win(end):
            return assist.WINNABLE(**names)
        return sentences(assist.NOT_WINNABLE(**names), self.result(start, end, status))

    def deal_to_play(self, start: Position, line: list[Move]) -> Deal | None:
        return Deal(start)

    def before_retry(self, plan: Plan) -> Plan:
        return Plan([], "retry")  # a lost game is not worth finishing

    def is_win(self, end: Position) -> bool:
        return not end.cards_left

    def gives_verdict(self, end: Position) -> bool:
        return True


class Gathering(Strategy):
    """Gets as much of the goal as it can."""

    explores_at_once = False  # the player may not get a second try

    def answer(self, start: Position, end: Position, status: str) -> str:
        return self.result(start, end, status)

    def deal_to_play(self, start: Position, line: list[Move]) -> Deal | None:
        target = self.progress(start, self.rules.play_all(start, line))
        # As a position it counts in no statistics, which are about clearing the table.
        return Deal(start, goal=self.goal._replace(target=target)) if target else None

    def before_retry(self, plan: Plan) -> Plan:
        return Plan(plan.line, "retry")

    def is_win(self, end: Position) -> bool:
        return False

    def gives_verdict(self, end: Position) -> bool:
        return not end.cards_left  # the plan was no attempt to clear the table


def strategy_for(rules: Rules, goal: Goal) -> Strategy:
    return Winning(rules) if goal.kind.must_clear else Gathering(rules, goal)
