"""What a goal counts in Pyramid, and the most of it that a state could still gain.

Every count follows from the cards that are left, whatever the way there. The limit comes from an
easier game, in which the reserve is a *bag*: any of its cards may be played at any time.
"""

from collections.abc import Generator
from functools import cache

from game.rules import KING, RANKS, Goal
from game.rules.pyramid import REMOVAL_POINTS, ROW_POINTS, TOTAL
from game.solve.pyramid_steps import PyramidSteps
from game.solve.pyramid_verdicts import PAIRS, UnlimitedResets


class GoalCounter:
    def __init__(self, steps: PyramidSteps, unlimited: UnlimitedResets, goal: Goal) -> None:
        self._steps = steps
        self._unlimited = unlimited
        # Each card of a counted rank earns `_points`. For a score, a pair counts by its low card.
        self.counted, self._points = [goal.rank] if goal.rank else [], 1
        # A bonus is earned by emptying all of its slots.
        self._bonuses: list[tuple[list[int], int]] = []
        layout = steps.rules.layout
        if goal.name in ("clear", "cards"):
            self._bonuses = [([slot], 1) for slot in layout.slots]
        elif goal.name == "score" and steps.rules.keeps_score:
            self.counted, self._points = [KING, *(low for low, _ in PAIRS)], REMOVAL_POINTS
            self._bonuses = list(zip(layout.rows, ROW_POINTS, strict=True))
        self.top_bonus = self._bonuses[0][1] if self._bonuses else 0  # the top card's own
        self._uncounted = bytes(rank for rank in RANKS if rank not in self.counted)
        self._bonus_left = cache(self._sum_bonuses)
        self.limits: dict[tuple[int, bytes], int] = {}  # by outline and sorted bag

    def left(self, outline: int, reserve: bytes) -> int:
        """What the goal would gain if all of these cards were removed."""
        counted = (self._steps.facts(outline).ranks + reserve).translate(None, self._uncounted)
        return self._bonus_left(outline) + self._points * len(counted)

    def limit(self, outline: int, reserve: bytes) -> Generator[None, None, int]:
        """The most that can be gained with the reserve as a bag. It recurses for each removal."""
        bag = bytes(sorted(reserve))
        if (outline, bag) not in self.limits:
            yield
            ranks, left = self._steps.facts(outline).ranks, self.left(outline, bag)
            if_cleared = self._bonus_left(outline) + self._most_from_pairs(ranks, bag)
            can_clear = self._unlimited.can_win(outline, ranks, bag)
            most = if_cleared if can_clear else self._most_from_pairs(b"", bag)
            for _, _, (after, rest, _) in self._steps.steps((outline, bag, 0)):
                if most == if_cleared:
                    break
                if after != outline:  # removals within the bag are counted where the line ends
                    gain = left - self.left(after, rest)
                    most = max(most, gain + (yield from self.limit(after, rest)))
            self.limits[outline, bag] = most
        return self.limits[outline, bag]

    def _most_from_pairs(self, pyramid_ranks: bytes, bag: bytes) -> int:
        """What the counted cards earn if all that have a partner go, and the kings."""
        cards, removals = pyramid_ranks + bag, 0
        for rank in self.counted:
            partner = TOTAL - rank
            if rank == KING:
                removals += cards.count(KING)
            elif self._steps.plays_from_stock:
                removals += min(cards.count(rank), cards.count(partner))
            else:  # every pair takes a card from the pyramid
                in_pyramid = pyramid_ranks.count(rank) + pyramid_ranks.count(partner)
                removals += min(cards.count(rank), cards.count(partner), in_pyramid)
        return self._points * removals

    def _sum_bonuses(self, outline: int) -> int:
        cards = self._steps.cards_in(outline)
        return sum(bonus for slots, bonus in self._bonuses if any(cards[slot] for slot in slots))
