"""What a game is played for. A game is its rules, a starting position and a goal."""

from typing import NamedTuple

from game.rules.base import Outcome, Rules
from game.rules.deck import RANKS, SUITS
from game.rules.position import WASTE, Position

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_GOALS = dict(zip(RANK_NAMES, RANKS, strict=True))
GOAL_NAMES = ("clear", "cards", "score", *RANK_NAMES)


class Goal(NamedTuple):
    """What to count from the starting position, and perhaps the count that wins the game."""

    name: str  # one of GOAL_NAMES
    target: int | None = None  # None asks for as many as possible

    @property
    def rank(self) -> int | None:
        return RANK_GOALS.get(self.name)

    @property
    def has_par(self) -> bool:
        """Whether one way to reach it can be better than another."""
        return self.name == "clear"

    def still_to_get(self, rules: Rules, start: Position, position: Position) -> int:
        """The cards or points that are missing. It needs a target."""
        assert self.target is not None
        if self.name == "clear":
            return position.cards_left
        return max(self.target - self.progress(rules, start, position), 0)

    def is_possible(self, rules: Rules) -> bool:
        """Whether a deck has enough cards for the target, and the rules keep what it counts."""
        if self.name == "score":
            return rules.plays_for_score and bool(self.target)
        most = {"clear": 1, "cards": rules.layout.size}.get(self.name, len(SUITS))
        return 1 <= (self.target or 0) <= most

    def progress(self, rules: Rules, start: Position, position: Position) -> int:
        """How much of the goal has been got between `start` and `position`."""
        if self.name == "clear":
            return int(not position.cards_left)
        if self.name == "score":
            return position.score - start.score
        if self.name == "cards":
            return start.cards_left - position.cards_left
        return self._in_play(rules, start) - self._in_play(rules, position)

    def _in_play(self, rules: Rules, position: Position) -> int:
        """The cards of the goal's rank that could still leave. In Pyramid, the reserve's can."""
        reserve = position.stock + position.waste if WASTE in rules.playable_piles else ()
        return sum(card.rank == self.rank for card in (*position.tableau, *reserve) if card)

    def is_reached(self, rules: Rules, start: Position, position: Position) -> bool:
        return self.target is not None and self.progress(rules, start, position) >= self.target

    def outcome(self, rules: Rules, start: Position, position: Position) -> Outcome:
        if self.is_reached(rules, start, position):
            return Outcome.WON
        if self.name in ("clear", "cards"):
            is_stuck = rules.is_stuck(position)
        else:  # a removal from the reserve may still count
            is_stuck = not any(rules.legal_moves(position))
        return Outcome.STUCK if is_stuck or not position.cards_left else Outcome.PLAYING


CLEAR = Goal("clear", 1)
