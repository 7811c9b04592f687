"""The quick players that choose the challenges. Each returns how much of the goal one game got.

They keep the table as a bit for each slot, since a day takes thousands of games. A player with a
style is careful: it aims at the goal and rates only what is face up. One without is careless.
"""

from abc import ABC, abstractmethod
from functools import cache
from random import Random
from typing import NamedTuple

from game.rules import KING, Goal, Position, Rules
from game.rules.layout import Layout
from game.rules.pyramid import REMOVAL_POINTS, ROW_POINTS, TOTAL, Pyramid
from game.rules.tripeaks import TriPeaks

WASTE_TOP, STOCK_TOP = -1, -2  # places in a Pyramid move, beside the slots
LAPSES = 0.04  # of its choices, a careful player makes this share at random
Removal = tuple[int, ...]


class Style(NamedTuple):
    """What a careful player values, beside 1 for each card that leaves the table."""

    uncovering: float  # each card that is uncovered
    digging: float  # each card that lies anywhere beneath
    goal_card: float
    goal_beneath: float  # each face-up card of the goal that lies beneath
    whims: list[float]  # for each slot, so that a close call can go either way


def any_style(rng: Random, slots: int) -> Style:
    """A new style for each game, so that one lucky line does not make a deal look fair."""
    between = rng.uniform
    whims = [between(0, 1) for _ in range(slots)]
    return Style(between(0.3, 1.5), between(0.02, 0.2), between(2, 5), between(0.5, 1.5), whims)


@cache
def exposed(layout: Layout, left: int) -> tuple[int, ...]:
    def is_there(slot: int) -> int:
        return left >> slot & 1

    there = filter(is_there, layout.slots)
    return tuple(slot for slot in there if not any(map(is_there, layout.children[slot])))


@cache
def uncovered(layout: Layout, left: int, slot: int) -> tuple[int, ...]:
    return tuple(up for up in layout.parents[slot] if up in exposed(layout, left & ~(1 << slot)))


class QuickDeal(ABC):
    def __init__(self, rules: Rules, start: Position, goal: Goal) -> None:
        self.layout, self.goal = rules.layout, goal
        self.ranks = [card.rank for card in start.tableau if card]
        self.reserve = [card.rank for card in start.waste + start.stock]
        self.full = (1 << self.layout.size) - 1
        self.hides_cards = rules.hides_covered_cards
        self._goal_rank = goal.rank
        self._goal_beneath = [
            0 if self.hides_cards else sum(self.ranks[up] == goal.rank for up in slots)
            for slots in self.layout.beneath
        ]

    @abstractmethod
    def play(self, rng: Random, style: Style | None) -> int: ...

    def worth(self, style: Style, left: int, slot: int) -> float:
        return (
            1
            + style.uncovering * len(uncovered(self.layout, left, slot))
            + style.digging * len(self.layout.beneath[slot])
            + style.goal_card * (self.ranks[slot] == self._goal_rank)
            + style.goal_beneath * self._goal_beneath[slot]
            + style.whims[slot]
        )

    def progress(self, left: int, taken: list[int], score: int) -> int:
        if self._goal_rank:
            return taken.count(self._goal_rank)
        return score if self.goal.name == "score" else self.layout.size - left.bit_count()


class QuickTriPeaks(QuickDeal):
    def __init__(self, rules: TriPeaks, start: Position, goal: Goal) -> None:
        super().__init__(rules, start, goal)
        self.rules = rules
        self._length = 2 if goal.name == "score" else 0  # what more each card of a run is worth

    def play(self, rng: Random, style: Style | None) -> int:
        rules, ranks, left, score, peaks = self.rules, self.ranks, self.full, 0, 0
        taken: list[int] = []
        for drawn in self.reserve:
            near, run = rules.partners[drawn], 0
            while fits := [slot for slot in exposed(self.layout, left) if ranks[slot] in near]:
                if style and fits[1:] and rng.random() > LAPSES:
                    slot = self._start_of_best_run(style, left, fits)
                else:
                    slot = rng.choice(fits)
                left, near = left ^ 1 << slot, rules.partners[ranks[slot]]
                taken.append(ranks[slot])
                score, run = score + rules.run_points[run], run + 1
                if slot in self.layout.rows[0]:
                    score, peaks = score + rules.peak_points[peaks], peaks + 1
        return self.progress(left, taken, score)

    def _start_of_best_run(self, style: Style, now: int, fits: list[int]) -> int:
        face_up = exposed(self.layout, now) if self.hides_cards else self.layout.slots

        @cache
        def best_from(left: int, slot: int) -> float:
            after, near = left ^ 1 << slot, self.rules.partners[self.ranks[slot]]
            onward = [
                best_from(after, then)
                for then in exposed(self.layout, after)
                if then in face_up and self.ranks[then] in near
            ]
            return self._length + self.worth(style, left, slot) + max(onward, default=0)

        return max(fits, key=lambda slot: best_from(now, slot))


class QuickPyramid(QuickDeal):
    """For rules that limit the passes."""

    def __init__(self, rules: Pyramid, start: Position, goal: Goal) -> None:
        super().__init__(rules, start, goal)
        assert rules.most_resets is not None
        self.rules, self._passes = rules, rules.most_resets + 1
        self._has_two_piles = len(rules.playable_piles) == 2
        self._table = cache(self._survey)

    def play(self, rng: Random, style: Style | None) -> int:
        left, removals, waste = self.full, 0, self.reserve
        taken: list[int] = []
        for _ in range(self._passes):
            stock, waste = waste[::-1], []
            piles = {WASTE_TOP: waste} | ({STOCK_TOP: stock} if self._has_two_piles else {})
            while left:
                if move := self._choose(rng, style, left, piles):
                    removals += 1
                    for place in move:
                        taken.append(piles[place].pop() if place < 0 else self.ranks[place])
                        left ^= 0 if place < 0 else 1 << place
                elif stock:
                    waste.append(stock.pop())
                else:
                    break
        rows = zip(self.layout.rows, ROW_POINTS, strict=True)
        bonus = sum(points for row, points in rows if not any(left >> slot & 1 for slot in row))
        return self.progress(left, taken, bonus + REMOVAL_POINTS * removals)

    def _survey(self, left: int) -> tuple[list[Removal], dict[int, list[int]], set[int]]:
        """The table's own removals, its exposed slots by the rank they need, and all it needs."""
        ranks, free = self.ranks, exposed(self.layout, left)
        own: list[Removal] = [(slot,) for slot in free if ranks[slot] == KING]
        needing: dict[int, list[int]] = {}
        for slot in free:
            parents = uncovered(self.layout, left, slot) if self.rules.pairs_with_parent else ()
            own += [(slot, other) for other in needing.get(ranks[slot], ())]
            own += [(slot, up) for up in parents if ranks[slot] + ranks[up] == TOTAL]
            needing.setdefault(TOTAL - ranks[slot], []).append(slot)
        return own, needing, {TOTAL - rank for slot, rank in enumerate(ranks) if left >> slot & 1}

    def _choose(
        self, rng: Random, style: Style | None, left: int, piles: dict[int, list[int]]
    ) -> Removal:
        """A removal, or none for a draw."""
        own, needing, needed = self._table(left)
        moves, tops = [*own], []
        for place, pile in piles.items():
            if pile:
                tops.append(top := pile[-1])
                if top == KING:
                    moves.append((place,))
                elif top in needing:
                    moves += [(place, slot) for slot in needing[top]]
        is_reserve_pair = len(tops) == 2 and sum(tops) == TOTAL
        if is_reserve_pair and (not style or self._goal_rank in tops or needed.isdisjoint(tops)):
            moves.append((WASTE_TOP, STOCK_TOP))
        if len(moves) < 2:
            return moves[0] if moves else ()
        if not style or rng.random() < LAPSES:
            return rng.choice(moves)

        def rating(move: Removal) -> tuple[bool, float]:
            return len(move) == 1, sum(self.worth(style, left, at) for at in move if at >= 0)

        return max(moves, key=rating)


def quick_deal(rules: Rules, start: Position, goal: Goal) -> QuickDeal:
    if isinstance(rules, Pyramid):
        return QuickPyramid(rules, start, goal)
    assert isinstance(rules, TriPeaks)
    return QuickTriPeaks(rules, start, goal)
