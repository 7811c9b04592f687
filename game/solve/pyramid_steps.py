"""Pyramid as its searches see it. A *step* is "draw as far as needed, then remove".

The reserve is the waste and then the stock, in turning order. Drawing leaves that order alone,
and only moves the *clock* on: one PASS for each counted reset, plus the cards in the waste.
"""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from game.rules.deck import RANKS, Card
from game.rules.position import NEXT, WASTE, Move, Position, Tableau
from game.rules.pyramid import Pyramid
from game.solve.outlines import outline_sets

PASS = 100  # more than a reserve can hold

# An outline's number, the reserve's ranks, and the clock.
State = tuple[int, bytes, int]
# The draws (a reset is one), the removal that follows them, and the state that it leaves.
Step = tuple[int, Move, State]


class Survey(NamedTuple):
    """What one outline of this deal offers, whatever the reserve holds."""

    tableau: Tableau
    ranks: bytes
    inside: list[Move]  # kings and pairs within the pyramid
    takers: list[tuple[Move, int]]  # each exposed slot, with the rank that pairs with it


def ranks_of(cards: Iterable[Card | None]) -> bytes:
    return bytes([card.rank for card in cards if card])


class PyramidSteps:
    def __init__(self, rules: Pyramid) -> None:
        self.rules = rules
        self.partner = {rank: other for rank in RANKS for other in rules.partner_ranks(rank)}
        self.kings = bytes([rank for rank in RANKS if rank not in self.partner])
        self.plays_from_stock = NEXT in rules.playable_piles
        self.surveys: dict[int, Survey] = {}  # of every outline met so far
        self._sets = outline_sets(rules.layout)
        self._discards: list[tuple[Move, int]] = [((), rank) for rank in self.kings]

    def state_of(self, position: Position) -> State:
        outline = self._sets.number(position.tableau)
        if outline not in self.surveys:
            self._survey(outline, position.tableau)
        reserve = ranks_of(position.waste + position.stock)
        return outline, reserve, position.resets * PASS + len(position.waste)

    def steps(self, state: State) -> Iterator[Step]:
        """Those within the pyramid, then those that use the reserve, nearest first."""
        outline, reserve, clock = state
        for move in self.surveys[outline].inside:
            yield 0, move, (self._outline_after(outline, move), reserve, clock)
            if len(move) == 1:  # a king must go some time, and no time is better than now
                return
        turned = clock % PASS
        resets, most_resets = clock // PASS, self.rules.most_resets
        next_pass = 0 if most_resets is None else (resets + 1) * PASS
        found = []
        for waste_size, move, index, count in self._reserve_moves(outline, reserve, turned):
            if waste_size >= turned:
                found.append((waste_size - turned, move, index, count, resets * PASS))
            elif resets != most_resets:  # buried: go round, by way of a reset
                draws = len(reserve) - turned + 1 + waste_size
                found.append((draws, move, index, count, next_pass))
        found.sort(key=itemgetter(0))
        for draws, move, index, count, this_pass in found:
            rest = reserve[:index] + reserve[index + count :]
            yield draws, move, (self._outline_after(outline, move), rest, this_pass + index)

    def _reserve_moves(
        self, outline: int, reserve: bytes, turned: int
    ) -> Iterator[tuple[int, Move, int, int]]:
        """The waste's size at each move, the move, and where and how many reserve cards go."""
        for slots, rank in self.surveys[outline].takers + self._discards:
            index = reserve.find(rank)
            while index >= 0:
                if self.plays_from_stock and index != turned - 1:
                    yield index, (NEXT, *slots), index, 1
                else:
                    yield index + 1, (WASTE, *slots), index, 1
                index = reserve.find(rank, index + 1)
        if self.plays_from_stock:
            for index in range(len(reserve) - 1):
                if self.partner.get(reserve[index]) == reserve[index + 1]:
                    yield index + 1, (NEXT, WASTE), index, 2

    def _outline_after(self, outline: int, move: Move) -> int:
        after = outline
        for place in move:
            if isinstance(place, int):
                after += self._sets.weight[place]
        if after not in self.surveys:
            cards = enumerate(self.surveys[outline].tableau)
            self._survey(after, tuple([None if slot in move else card for slot, card in cards]))
        return after

    def _survey(self, outline: int, tableau: Tableau) -> None:
        removals = self.rules.legal_moves(Position(tableau, (), ()))
        self.surveys[outline] = Survey(
            tableau,
            ranks_of(tableau),
            inside=list({frozenset(move): move for move in removals}.values()),
            takers=[
                ((slot,), self.partner[card.rank])
                for slot, card in enumerate(tableau)
                if card and self._sets.exposed_in[slot] >> outline & 1 and card.rank in self.partner
            ],
        )
