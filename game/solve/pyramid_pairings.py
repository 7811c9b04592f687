"""Which Pyramid cards may still pair with which, as a search rules pairs out.

Removing a pair early never spoils a line that removes the same two cards later. So once a removal
has failed, those two cards need not meet in any line that passes it by. A card that has been
refused all of its partners can never leave, and the search sees that long before it gets stuck.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, combinations, product

from game.rules import KING, Place
from game.rules.pyramid import TOTAL, Pyramid
from game.solve.pyramid_steps import PyramidSteps, State
from game.solve.pyramid_verdicts import PAIRS

# Each of the six kinds of pair has 24 bits. The first 16 are a grid of its four low cards by its
# four high cards, set where the two may pair. The other 8 mark those of its cards that must leave.
Pairings = int
KIND_BITS, KIND = 24, 0xFFFFFF
GRID, MARKS = 0x00FFFF, 0xFF0000
SHIFTS = {rank: KIND_BITS * kind for kind, ranks in enumerate(PAIRS) for rank in ranks}
EVERY_MARK = sum(MARKS << shift for shift in set(SHIFTS.values()))
# A card is its row or its column of the grid, with its mark. Two cards share only their pair's bit.
LOWS = [0x000F << 4 * row | 0x010000 << row for row in range(4)]
HIGHS = [0x1111 << column | 0x100000 << column for column in range(4)]
IMPOSSIBLE = -1_000_000  # as a number of pairs, it outweighs any goal


@lru_cache(1 << 13)
def most_pairs(kind: int) -> int:
    """The most pairs that one kind can make at once, among which are all cards that must leave."""
    for low in LOWS:
        if kind & low & GRID:
            partners = [high for high in HIGHS if kind & low & high]
            most = 1 + max(most_pairs(kind & ~low & ~high) for high in partners)
            return most if kind & low & MARKS else max(most, most_pairs(kind & ~low))
    return IMPOSSIBLE if kind else 0


@lru_cache(1 << 13)
def pairs_missed(kind: int, one: int, other: int) -> tuple[int | None, int | None]:
    """How many fewer pairs a kind makes if two cards leave together, and if they never do.

    None means that a card which must leave is then left without a partner.
    """
    most = most_pairs(kind)
    if_taken = 1 + most_pairs(kind & ~one & ~other)
    if_refused = most_pairs(kind & ~(one & other))
    return None if if_taken < 0 else most - if_taken, None if if_refused < 0 else most - if_refused


def pairings_of(
    steps: PyramidSteps, state: State, must_leave: Iterable[int]
) -> tuple[Pairings, dict[Place, int], list[int]]:
    """The pairs that the rules allow, and the bits of each slot and of each reserve card.

    `must_leave` holds slots. Kings and empty slots have no bits.
    """
    outline, reserve, _ = state
    unused = {KING: [0] * 4}
    for rank, shift in SHIFTS.items():
        unused[rank] = [bits << shift for bits in (LOWS if 2 * rank < TOTAL else HIGHS)]
    slots = [unused[card.rank].pop() if card else 0 for card in steps.cards_in(outline)]
    cards = [unused[rank].pop() for rank in reserve]
    pairings = sum(slots[slot] & EVERY_MARK for slot in must_leave)
    for one, other in chain(
        ((slots[upper], slots[lower]) for upper, lower in _slots_that_can_pair(steps.rules)),
        product(cards, slots),
        combinations(cards, 2) if steps.plays_from_stock else (),
    ):
        pairings |= one & other
    return pairings, dict(enumerate(slots)), cards


@cache
def _slots_that_can_pair(rules: Pyramid) -> list[tuple[int, int]]:
    return [slots for slots in combinations(rules.layout.slots, 2) if rules.could_pair(*slots)]
