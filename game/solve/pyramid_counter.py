"""What a Pyramid goal counts, and upper limits on what a state can still gain."""

from collections.abc import Generator
from functools import cache, partial

from game.rules import KING, RANKS
from game.rules.pyramid import TOTAL
from game.solve.pyramid_pairings import KIND, SHIFTS, Pairings, most_pairs
from game.solve.pyramid_steps import PyramidSteps
from game.solve.pyramid_verdicts import UnlimitedResets
from game.solve.tallies import Worth


class GoalCounter:
    """What a goal counts, and the most of it that a state could still gain.

    Every count follows from the cards that are left, whatever the way there. The limit comes from
    an easier game, in which the reserve is a *bag*: any of its cards may be played at any time.
    """

    def __init__(self, steps: PyramidSteps, unlimited: UnlimitedResets, worth: Worth) -> None:
        self._steps = steps
        self._unlimited = unlimited
        self.counted, self._points, self._bonuses = worth
        self.top_bonus = sum(bonus for slots, bonus in self._bonuses if 0 in slots)
        self.pair_worth = dict.fromkeys(SHIFTS.values(), 0)  # for each kind of pair
        for rank in SHIFTS.keys() & self.counted:
            self.pair_worth[SHIFTS[rank]] = self._points
        self._uncounted = bytes(rank for rank in RANKS if rank not in self.counted)
        self._bonus_left = cache(partial(_bonus_left, steps, worth))
        self.limits: dict[tuple[int, bytes], int] = {}  # by outline and sorted bag

    def left(self, outline: int, reserve: bytes) -> int:
        """What the goal would gain if all of these cards were removed."""
        counted = (self._steps.facts(outline).ranks + reserve).translate(None, self._uncounted)
        return self._bonus_left(outline) + self._points * len(counted)

    def must_leave(self, outline: int, spare: int) -> set[int]:
        """The slots whose cards, if they stayed, would hold back more bonuses than `spare`."""
        cards, above = self._steps.cards_in(outline), self._steps.rules.layout.above
        held_back = [0] * len(cards)
        for slots, bonus in self._bonuses:
            for slot in set(slots).union(*(above[each] for each in slots)):
                held_back[slot] += bonus
        return {slot for slot, card in enumerate(cards) if card and held_back[slot] > spare}

    def most_with(self, outline: int, reserve: bytes, pairings: Pairings) -> int:
        """The gain from every bonus, every king, and as many pairs as the pairings allow."""
        kings = (self._steps.facts(outline).ranks + reserve).count(KING) * (KING in self.counted)
        from_pairs = sum(
            worth * most_pairs(pairings >> shift & KIND) for shift, worth in self.pair_worth.items()
        )
        return self._bonus_left(outline) + self._points * kings + from_pairs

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


def _bonus_left(steps: PyramidSteps, worth: Worth, outline: int) -> int:
    cards = steps.cards_in(outline)
    return sum(bonus for slots, bonus in worth.bonuses if any(cards[slot] for slot in slots))
