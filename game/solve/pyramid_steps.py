"""Pyramid as its searches see it. A *step* is "draw as far as needed, then remove".

The reserve is the waste and then the stock, in turning order. Drawing leaves that order alone,
and only moves the *clock* on: one PASS for each reset, plus the cards in the waste. Where resets
are unlimited, the clock counts only the first.
"""

from collections.abc import Generator, Iterable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game.rules import KING, NEXT, RANKS, WASTE, Card, Move, Position, Tableau
from game.rules.pyramid import TOTAL, Pyramid
from game.solve.outlines import outline_sets

PASS = 100  # more than a reserve can hold
NEVER = 100 * PASS  # a clock that no game reaches
KINGS = bytes([KING] * 4)
# For `bytes.translate`, which then turns ranks into the ranks that they pair with.
PARTNERS = bytes.maketrans(bytes(RANKS), bytes(TOTAL - rank for rank in RANKS))

# An outline's number, the reserve's ranks, and the clock.
State = tuple[int, bytes, int]
# For each: the draws (a reset is one), the removal that follows them, and the state that it leaves.
Steps = Generator[tuple[int, Move, State], None, None]


class OutlineFacts(NamedTuple):
    """The cards and removals of one outline. Each removal comes with the outline that it leaves."""

    ranks: bytes
    inside: list[tuple[Move, int]]  # kings and pairs within the pyramid
    with_reserve: dict[int, list[tuple[Move, int]]]  # by the rank of the reserve card
    usable: bytes  # the reserve ranks that could leave: a partner for each card, and the kings
    last_partner: int  # the rank that the top card needs from the reserve, or 0


def ranks_of(cards: Iterable[Card | None]) -> bytes:
    return bytes([card.rank for card in cards if card])


@lru_cache(512)
def usable_run(cards: bytes, usable: bytes) -> int:
    """How many of the cards, from the first, can all leave. Each uses up one of `usable`."""
    left = bytearray(usable)
    for rank in cards:
        if rank not in left:
            break
        left.remove(rank)
    return len(usable) - len(left)


class PyramidSteps:
    def __init__(self, rules: Pyramid, tableau: Tableau) -> None:
        self.rules = rules
        self.plays_from_stock = NEXT in rules.playable_piles
        # The clock at which the last pass begins.
        self.last_pass = NEVER if rules.most_resets is None else rules.most_resets * PASS
        self._tableau = tableau
        self._sets = outline_sets(rules.layout)
        # A cached method would make a cycle, and its garbage would hold up a later search.
        self.facts = cache(partial(_facts_of, rules, tableau))

    def cards_in(self, outline: int) -> Tableau:
        return self._sets.cards_in(outline, self._tableau)

    def state_of(self, position: Position) -> State:
        outline = self._sets.number(position.tableau)
        reserve = ranks_of(position.waste + position.stock)
        return outline, reserve, position.resets * PASS + len(position.waste)

    def buried(self, outline: int, reserve: bytes, turned: int) -> int:
        """How many waste cards, from the bottom, cannot be played before a reset."""
        usable = self.facts(outline).usable
        if self.plays_from_stock:
            usable += reserve[turned:].translate(PARTNERS)
        return turned and turned - usable_run(reserve[turned - 1 :: -1], usable)

    def steps(self, state: State, most_draws: int = PASS) -> Steps:
        """Those within the pyramid, then those that use the reserve, nearest first."""
        outline, reserve, clock = state
        ranks, inside, with_reserve, _, _ = self.facts(outline)
        for move, after in inside:
            yield 0, move, (after, reserve, clock)
            # No time is better for a king than now, unless taking it ends the game.
            if len(move) == 1 and len(ranks) > 1:
                return
        turned = clock % PASS
        if turned and reserve[turned - 1] in with_reserve:
            rest = reserve[: turned - 1] + reserve[turned:]
            for move, after in with_reserve[reserve[turned - 1]]:
                yield 0, (WASTE, *move[1:]), (after, rest, clock - 1)
        # With two piles, a card is played from the stock, a draw sooner than from the waste.
        two_piles, size = self.plays_from_stock, len(reserve)
        own_draw, began = 0 if two_piles else 1, clock - turned
        # The cards that come up in this pass and in the next, the draws to the reserve's first
        # card, and the clock at which the pass began.
        passes = [(turned, size, own_draw - turned, began)]
        if turned and began != self.last_pass:
            began = PASS if self.last_pass == NEVER else began + PASS
            passes.append((0, turned - own_draw, own_draw - turned + size + 1, began))
        for first, end, to_first, began in passes:
            for index, rank in enumerate(reserve[first:end], first):
                if (draws := to_first + index) > most_draws:
                    return
                if rank in with_reserve:
                    rest = reserve[:index] + reserve[index + 1 :]
                    for move, after in with_reserve[rank]:
                        yield draws, move, (after, rest, began + index)
                if two_piles and index and rank + reserve[index - 1] == TOTAL:
                    rest = reserve[: index - 1] + reserve[index + 1 :]
                    yield draws, (NEXT, WASTE), (outline, rest, began + index - 1)


def _facts_of(rules: Pyramid, whole: Tableau, outline: int) -> OutlineFacts:
    sets = outline_sets(rules.layout)
    tableau, weight = sets.cards_in(outline, whole), sets.weight
    removals = rules.distinct_moves(Position(tableau, (), ()))
    inside = [
        (move, outline + sum(weight[slot] for slot in move if isinstance(slot, int)))
        for move in removals
    ]
    pile = rules.playable_piles[0]
    with_reserve: dict[int, list[tuple[Move, int]]] = {KING: [((pile,), outline)]}
    for slot, card in enumerate(tableau):
        if card and card.rank != KING and sets.exposed_in[slot] >> outline & 1:
            removal = (pile, slot), outline + weight[slot]
            with_reserve.setdefault(TOTAL - card.rank, []).append(removal)
    ranks = ranks_of(tableau)
    last_partner = TOTAL - ranks[0] if ranks else 0
    if rules.pairs_with_parent and last_partner in ranks_of(tableau[1:3]):
        last_partner = 0  # it may pair with one of its children
    usable = bytes(sorted(ranks.translate(PARTNERS, KINGS))) + KINGS
    return OutlineFacts(ranks, inside, with_reserve, usable, last_partner)
