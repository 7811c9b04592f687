"""What a goal counts in Pyramid, and the most of it that a state could still give.

Every count follows from the cards that are left, whatever the way there. The limit comes from an
easier game, in which the reserve is a *bag*: any of its cards may be played at any time.
"""

from collections.abc import Generator, Iterator
from functools import cache

from game.rules.deck import KING, RANKS
from game.rules.goal import Goal
from game.rules.position import Tableau
from game.rules.pyramid import REMOVAL_POINTS, ROW_POINTS, TOTAL
from game.solve.pyramid_steps import PyramidSteps
from game.solve.pyramid_verdicts import PAIRS, PyramidVerdicts


class Tally:
    def __init__(
        self, steps: PyramidSteps, unlimited: PyramidVerdicts, tableau: Tableau, goal: Goal
    ) -> None:
        self._steps = steps
        self._unlimited = unlimited
        self._tableau = tableau
        self._goal = goal
        # Each card of a counted rank earns `_points`. For a score, a pair counts by its low card.
        self.counted = [goal.rank] if goal.rank else []
        self._points = 1
        if goal.name == "score" and steps.rules.keeps_score:
            self.counted, self._points = [KING, *(low for low, _ in PAIRS)], REMOVAL_POINTS
        self._uncounted = bytes(rank for rank in RANKS if rank not in self.counted)
        self._bonus = cache(self._bonus_of)
        self._in_pyramid = cache(self._left_in_pyramid)
        self._top_bonus = self._bonus(unlimited.sets.count - 2)  # that outline is the top card
        self.limits: dict[tuple[int, bytes], int] = {}

    def left(self, outline: int, reserve: bytes) -> int:
        """What the goal would gain if all of these cards left."""
        counted = reserve.translate(None, self._uncounted)
        return self._in_pyramid(outline) + self._points * len(counted)

    def could_gain(self, outline: int, reserve: bytes, wanted: int) -> Generator[None, None, bool]:
        """Whether that much can be gained with the reserve as a bag."""
        bag = bytes(sorted(reserve))
        if (outline, bag) not in self.limits:
            ranks = self._steps.offers[outline].ranks
            ceiling = self._ceiling(outline, bag)
            if self._unlimited.can_win(outline, ranks, bag):
                self.limits[outline, bag] = ceiling
            elif wanted > ceiling - self._top_bonus:
                return False
        return (yield from self.limit(outline, bag)) >= wanted

    def limit(self, outline: int, bag: bytes) -> Generator[None, None, int]:
        """The most that can be gained with this sorted bag. It recurses once for each removal."""
        if (outline, bag) not in self.limits:
            yield
            left, ceiling = self.left(outline, bag), self._ceiling(outline, bag)
            most = self._points * self._most_removals(b"", bag)
            for after, rest in self._removals(outline, bag):
                if most == ceiling:
                    break
                most = max(
                    most, left - self.left(after, rest) + (yield from self.limit(after, rest))
                )
            self.limits[outline, bag] = most
        return self.limits[outline, bag]

    def _removals(self, outline: int, bag: bytes) -> Iterator[tuple[int, bytes]]:
        """The outline and bag after each removal that takes a card from the pyramid."""
        _, inside, takers, _ = self._steps.offers[outline]
        for move, after in inside:
            yield after, bag
            if len(move) == 1:
                return
        for rank, partners in takers.items():
            if rank != KING and rank in bag:
                rest = bag.replace(bytes([rank]), b"", 1)
                for _, after in partners:
                    yield after, rest

    def _ceiling(self, outline: int, bag: bytes) -> int:
        """The gain if the pyramid is cleared and as few cards as possible are left in the bag."""
        ranks = self._steps.offers[outline].ranks
        return self._bonus(outline) + self._points * self._most_removals(ranks, bag)

    def _most_removals(self, ranks: bytes, bag: bytes) -> int:
        """Of counted cards, by counting their partners in the pyramid's ranks and in the bag."""
        cards, removals = ranks + bag, 0
        for rank in self.counted:
            pairs = min(cards.count(rank), cards.count(TOTAL - rank))
            if rank == KING:
                pairs = cards.count(KING)
            elif not self._steps.plays_from_stock:  # then every pair takes a pyramid card
                pairs = min(pairs, ranks.count(rank) + ranks.count(TOTAL - rank))
            removals += pairs
        return removals

    def _left_in_pyramid(self, outline: int) -> int:
        counted = self._steps.offers[outline].ranks.translate(None, self._uncounted)
        return self._bonus(outline) + self._points * len(counted)

    def _bonus_of(self, outline: int) -> int:
        """What emptying the outline earns, whatever its ranks."""
        cards = self._unlimited.sets.cards_in(outline, self._tableau)
        if self._goal.name in ("clear", "cards"):
            return len(cards) - cards.count(None)
        if self._goal.name == "score" and self.counted:
            rows = zip(self._steps.rules.layout.rows, ROW_POINTS, strict=True)
            return sum(points for row, points in rows if any(cards[slot] for slot in row))
        return 0
