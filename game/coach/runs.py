"""The TriPeaks runs that can be traced through the face-up cards."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from game.coach.base import FACE_DOWN, Sight
from game.rules import DRAW, RANKS, SUITS, Move, Rules
from game.rules.tripeaks import TRIPEAKS

LAYOUT = TRIPEAKS.layout
PEAKS = frozenset(LAYOUT.rows[0])
CHILDREN = [frozenset(children) for children in LAYOUT.children]
LADDER_LENGTH = 3  # how far ahead a straight run is followed
MOST_RUNS = 100  # for each first card; a well-ordered deck, face up, has many thousands


class Run(NamedTuple):
    """Cards to play before the next draw, and what they leave. It may be empty."""

    slots: tuple[int, ...]
    top: int  # the rank that ends up on the waste
    left: frozenset[int]
    exposed: tuple[int, ...]
    turned_up: tuple[int, ...] = ()  # those of `exposed` that are face down so far
    earlier_chances: int = 0  # that a turned-up card fits, summed over all steps but the last

    @property
    def move(self) -> Move:
        return self.slots[:1] or DRAW


class Survey:
    """What the player can work out from a sight: the runs, and the cards still to come.

    Every chance is a whole percentage.
    """

    def __init__(self, rules: Rules, sight: Sight) -> None:
        self.stock_size = len(sight.stock)
        self.near, self.ladders = rules.partners, _ladders(rules)
        self.ranks = {slot: rank for slot, rank in enumerate(sight.tableau) if rank is not None}
        left = frozenset(self.ranks)
        exposed = tuple(slot for slot in self.ranks if left.isdisjoint(CHILDREN[slot]))
        self.no_run = Run((), sight.waste[-1], left, exposed)
        self.face_down = sight.tableau.count(FACE_DOWN)
        self.hides_a_card = FACE_DOWN in (*sight.tableau, *sight.stock)

        # By rank, the cards still to come: from the stock, or from under other cards.
        if self.hides_a_card:  # it may be any card not yet seen, even one that is out of play
            seen = [*sight.waste, *(self.ranks[slot] for slot in exposed)]
            self.to_come = {rank: len(SUITS) - seen.count(rank) for rank in RANKS}
        else:
            coming = [*sight.stock, *(self.ranks[slot] for slot in left.difference(exposed))]
            self.to_come = {rank: coming.count(rank) for rank in RANKS}
        self._all_to_come = sum(self.to_come.values())
        # By rank, how many of those a card could be played on, and the chance of drawing one.
        self.takers = {rank: sum(map(self.to_come.__getitem__, self.near[rank])) for rank in RANKS}
        self.chance = {rank: self.share(takers) for rank, takers in self.takers.items()}

    def share(self, cards: int) -> int:
        """What percentage this many are of all the cards to come."""
        return 100 * cards // self._all_to_come if self._all_to_come else 0

    def runs(self) -> Iterator[Run]:
        """Every run from here. The empty one, which is a draw, comes first."""
        if self.stock_size:
            yield self.no_run
        for slot in self.fitting(self.no_run):
            yield from islice(self._runs_from(slot), MOST_RUNS)

    def fitting(self, run: Run) -> list[int]:
        """The face-up slots that could carry the run on."""
        near = self.near[run.top]
        return sorted([slot for slot in run.exposed if self.ranks[slot] in near])

    def freed_by(self, slot: int, left: frozenset[int]) -> list[int]:
        """The slots that playing this one uncovers, when `left` are still on the table."""
        return [parent for parent in LAYOUT.parents[slot] if CHILDREN[parent] & left <= {slot}]

    def _runs_from(self, first: int) -> Iterator[Run]:
        waiting, seen = [self.extended(self.no_run, first)], set()
        while waiting:
            run = waiting.pop()
            if (run.top, run.left) not in seen:
                seen.add((run.top, run.left))
                waiting += [self.extended(run, slot) for slot in reversed(self.fitting(run))]
                yield run

    def extended(self, run: Run, slot: int) -> Run:
        """The run with one more card played."""
        freed = self.freed_by(slot, run.left)
        return Run(
            slots=(*run.slots, slot),
            top=self.ranks[slot],
            left=run.left - {slot},
            exposed=(*[other for other in run.exposed if other != slot], *freed),
            turned_up=(*run.turned_up, *[each for each in freed if self.ranks[each] == FACE_DOWN]),
            earlier_chances=run.earlier_chances + len(run.turned_up) * self.chance[run.top],
        )


@cache
def _ladders(rules: Rules) -> dict[int, list[tuple[int, list[int]]]]:
    """By rank, the straight runs through it: a 7 has (6, [8, 9, 10]) and (8, [6, 5, 4])."""

    def beyond(behind: int, rank: int, count: int) -> list[int]:
        ahead = [near for near in rules.partner_ranks(rank) if near != behind]
        return ahead + beyond(rank, ahead[0], count - 1) if ahead and count > 1 else ahead

    return {
        rank: [(near, beyond(near, rank, LADDER_LENGTH)) for near in rules.partner_ranks(rank)]
        for rank in RANKS
    }
