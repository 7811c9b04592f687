"""Pyramid as its searches see it. A *step* is "draw as far as needed, then remove".

The reserve is the waste and then the stock, in turning order. Drawing leaves that order alone,
and only moves the *clock* on: one PASS for each reset, plus the cards in the waste. Where resets
are unlimited, the clock counts only the first.
"""

from collections.abc import Iterable, Iterator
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


class Offer(NamedTuple):
    """What one outline of this deal offers. Each removal comes with the outline that it leaves."""

    ranks: bytes
    inside: list[tuple[Move, int]]  # kings and pairs within the pyramid
    takers: dict[int, list[tuple[Move, int]]]  # for a reserve card's rank, what can go with it
    usable: bytes  # the reserve ranks that can go with some card of the pyramid, or alone


def ranks_of(cards: Iterable[Card | None]) -> bytes:
    return bytes([card.rank for card in cards if card])


class Offers(dict[int, Offer]):
    """By outline, each made when it is first asked for."""

    def __init__(self, rules: Pyramid, tableau: Tableau, kings: bytes, partners: bytes) -> None:
        self._rules = rules
        self._tableau = tableau
        self._sets = outline_sets(rules.layout)
        self._kings = kings
        self._partners = partners

    def __missing__(self, outline: int) -> Offer:
        tableau, weight = self._sets.cards_in(outline, self._tableau), self._sets.weight
        removals = self._rules.legal_moves(Position(tableau, (), ()))
        inside = [
            (move, outline + sum(weight[slot] for slot in move if isinstance(slot, int)))
            for move in {frozenset(move): move for move in removals}.values()
        ]
        takers: dict[int, list[tuple[Move, int]]] = {king: [((), outline)] for king in self._kings}
        for slot, card in enumerate(tableau):
            if card and self._sets.exposed_in[slot] >> outline & 1:
                for rank in self._rules.partner_ranks(card.rank):
                    takers.setdefault(rank, []).append(((slot,), outline + weight[slot]))
        ranks = ranks_of(tableau)
        usable = self._kings + ranks.translate(self._partners)
        offer = self[outline] = Offer(ranks, inside, takers, usable)
        return offer


class PyramidSteps:
    def __init__(self, rules: Pyramid, tableau: Tableau) -> None:
        self.rules = rules
        partner = {rank: other for rank in RANKS for other in rules.partner_ranks(rank)}
        self.partners = bytes.maketrans(bytes(partner), bytes(partner.values()))  # by rank
        self.kings = bytes([rank for rank in RANKS if rank not in partner])
        self.plays_from_stock = NEXT in rules.playable_piles
        self.offers = Offers(rules, tableau, self.kings, self.partners)

    def state_of(self, position: Position) -> State:
        outline = outline_sets(self.rules.layout).number(position.tableau)
        reserve = ranks_of(position.waste + position.stock)
        return outline, reserve, position.resets * PASS + len(position.waste)

    def buried(self, state: State) -> int:
        """How many waste cards, from the bottom, cannot be played before a reset."""
        outline, reserve, clock = state
        turned, may_leave = clock % PASS, self.offers[outline].usable
        if self.plays_from_stock:
            may_leave += reserve[turned:].translate(self.partners)
        return len(reserve[:turned].rstrip(may_leave))

    def steps(self, state: State, most_draws: int = PASS) -> Iterator[Step]:
        """Those within the pyramid, then those that use the reserve, nearest first."""
        outline, reserve, clock = state
        ranks, inside, takers, _ = self.offers[outline]
        for move, after in inside:
            yield 0, move, (after, reserve, clock)
            # No time is better for a king than now, unless taking it ends the game.
            if len(move) == 1 and len(ranks) > 1:
                return
        size, two_piles = len(reserve), self.plays_from_stock
        resets, turned = divmod(clock, PASS)
        for draws in range(min(size, most_draws) + 1):
            top = turned - 1
            # With two piles, a card that was drawn in this step could have gone a move sooner.
            if turned and reserve[top] in takers and not (two_piles and draws):
                rest = reserve[:top] + reserve[turned:]
                for slots, after in takers[reserve[top]]:
                    yield draws, (WASTE, *slots), (after, rest, resets * PASS + top)
            if turned == size:
                if resets == self.rules.most_resets:
                    return
                resets = 1 if self.rules.most_resets is None else resets + 1
                turned = 0
                continue
            if two_piles:
                for slots, after in takers.get(reserve[turned], ()):
                    rest = reserve[:turned] + reserve[turned + 1 :]
                    yield draws, (NEXT, *slots), (after, rest, resets * PASS + turned)
                if turned and reserve[turned] in self.rules.partner_ranks(reserve[top]):
                    rest = reserve[:top] + reserve[turned + 1 :]
                    yield draws, (NEXT, WASTE), (outline, rest, resets * PASS + top)
            turned += 1
