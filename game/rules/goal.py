"""What a game is played for. A game is its rules, a starting position and a goal.

Each kind of goal is one class here. `solve/tallies.py` has how the solvers count it, and
`text/goals.py` how it is said.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.rules.base import Outcome, Rules
from game.rules.deck import RANKS, SUITS
from game.rules.position import WASTE, Position

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_GOALS = dict(zip(RANK_NAMES, RANKS, strict=True))


class Kind(ABC):
    """A kind of goal: what it counts, and what follows from that."""

    rank: int | None = None  # the only rank that counts
    fixed_target: int | None = None  # if there is no target to choose
    has_par = False  # one way to reach it can be better than another
    must_clear = False  # it is lost as soon as any card of the table can no longer leave
    depends_on_order = False  # the same cards can count for more if taken in another order

    @abstractmethod
    def progress(self, rules: Rules, start: Position, position: Position) -> int:
        """How much has been got between `start` and `position`."""

    @abstractmethod
    def allows_target(self, rules: Rules, target: int) -> bool:
        """Whether a deck holds enough for this positive target."""

    def suits(self, rules: Rules) -> bool:
        """Whether it can be played for under these rules."""
        return True

    def still_to_get(self, rules: Rules, start: Position, position: Position, target: int) -> int:
        return max(target - self.progress(rules, start, position), 0)

    def is_stuck(self, rules: Rules, position: Position) -> bool:
        """Whether play is over. By default any move keeps it going, even one within the reserve."""
        return not any(rules.legal_moves(position))


class TableCards(Kind):
    """Take so many cards off the table."""

    def progress(self, rules: Rules, start: Position, position: Position) -> int:
        return start.cards_left - position.cards_left

    def allows_target(self, rules: Rules, target: int) -> bool:
        return target <= rules.layout.size

    def is_stuck(self, rules: Rules, position: Position) -> bool:
        return rules.is_stuck(position)


class WholeTable(Kind):
    """Clear the table. Its progress is 0 until the last card goes, and then 1."""

    fixed_target = 1
    has_par = True
    must_clear = True

    def progress(self, rules: Rules, start: Position, position: Position) -> int:
        return int(not position.cards_left)

    def allows_target(self, rules: Rules, target: int) -> bool:
        return target == self.fixed_target

    def still_to_get(self, rules: Rules, start: Position, position: Position, target: int) -> int:
        return position.cards_left

    def is_stuck(self, rules: Rules, position: Position) -> bool:
        return rules.is_stuck(position)


class Points(Kind):
    """Score so many points."""

    depends_on_order = True

    def progress(self, rules: Rules, start: Position, position: Position) -> int:
        return position.score - start.score

    def allows_target(self, rules: Rules, target: int) -> bool:
        return True

    def suits(self, rules: Rules) -> bool:
        return rules.plays_for_score


class RankCards(Kind):
    """Remove so many cards of one rank."""

    rank: int

    def __init__(self, rank: int) -> None:
        self.rank = rank

    def progress(self, rules: Rules, start: Position, position: Position) -> int:
        return self._in_play(rules, start) - self._in_play(rules, position)

    def allows_target(self, rules: Rules, target: int) -> bool:
        return target <= len(SUITS)

    def _in_play(self, rules: Rules, position: Position) -> int:
        """The cards of the rank that could still leave. In Pyramid, the reserve's can."""
        reserve = position.stock + position.waste if WASTE in rules.playable_piles else ()
        return sum(card.rank == self.rank for card in (*position.tableau, *reserve) if card)


# By the name that saves, puzzles and the command line use, in the order that Solve lists them.
KINDS: dict[str, Kind] = {
    "clear": WholeTable(),
    "cards": TableCards(),
    "score": Points(),
    **{name: RankCards(rank) for name, rank in RANK_GOALS.items()},
}
GOAL_NAMES = tuple(KINDS)


class Goal(NamedTuple):
    """What to count from the starting position, and perhaps the count that wins the game."""

    name: str  # one of GOAL_NAMES
    target: int | None = None  # None asks for as many as possible

    @property
    def kind(self) -> Kind:
        return KINDS[self.name]

    @property
    def rank(self) -> int | None:
        return self.kind.rank

    @property
    def has_par(self) -> bool:
        """Whether one way to reach it can be better than another."""
        return self.kind.has_par

    def still_to_get(self, rules: Rules, start: Position, position: Position) -> int:
        """The cards or points that are missing. It needs a target."""
        assert self.target is not None
        return self.kind.still_to_get(rules, start, position, self.target)

    def is_possible(self, rules: Rules) -> bool:
        """Whether a deck has enough cards for the target, and the rules keep what it counts."""
        kind, target = self.kind, self.target or 0
        return target > 0 and kind.suits(rules) and kind.allows_target(rules, target)

    def progress(self, rules: Rules, start: Position, position: Position) -> int:
        """How much of the goal has been got between `start` and `position`."""
        return self.kind.progress(rules, start, position)

    def is_reached(self, rules: Rules, start: Position, position: Position) -> bool:
        return self.target is not None and self.progress(rules, start, position) >= self.target

    def outcome(self, rules: Rules, start: Position, position: Position) -> Outcome:
        if self.is_reached(rules, start, position):
            return Outcome.WON
        is_over = self.kind.is_stuck(rules, position) or not position.cards_left
        return Outcome.STUCK if is_over else Outcome.PLAYING


# What Solve and the command line offer, by name: each asks for as much as can be got.
OPEN_GOALS = {name: Goal(name, kind.fixed_target) for name, kind in KINDS.items()}
CLEAR = OPEN_GOALS["clear"]
DEFAULT_GOAL = CLEAR  # where neither the deal nor the player names another
