"""Why a Pyramid removal is good, and why a pair lost, by counting cards."""

from collections.abc import Iterator
from itertools import combinations

from game.coach.pyramid import slots_of, uncovered_by
from game.rules.base import Rules
from game.rules.position import Move, Position
from game.rules.pyramid import PYRAMID, TOTAL, Pyramid
from game.solve.base import slots_by_rank
from game.text import reasons
from game.text.cards import rank_name

SPOTS = PYRAMID.layout.spots


def reason_to_remove(rules: Rules, position: Position, move: Move) -> str:
    return next(_reasons_to_remove(rules, position, move))


def _reasons_to_remove(rules: Rules, position: Position, move: Move) -> Iterator[str]:
    slots, ranks = slots_of(move), [card.rank for card in position.cards_at(move)]
    if len(slots) == position.cards_left:
        yield reasons.CLEARS_THE_TABLE()
    if len(move) == 1:
        yield reasons.KING_ALONE()
    if len(slots) == 2:
        if not rules.is_available(position, slots[1]):
            yield reasons.CHILD_AND_PARENT()
        rank, other = sorted(ranks, key=lambda each: -_in_reserve(position, each))
        if not _in_reserve(position, other):
            yield reasons.NONE_IN_RESERVE(rank=rank_name(rank), other=rank_name(other))
        if _in_reserve(position, other) < len(slots_by_rank(position.tableau)[rank]):
            yield reasons.FEW_IN_RESERVE(others=reasons.several(other))
    uncovered = uncovered_by(rules, position, move)
    if uncovered == 2:
        yield reasons.UNCOVERS_TWO()
    if len(slots) == 2:
        yield reasons.TWO_AT_ONCE()
    if uncovered == 1:
        yield reasons.UNCOVERS_ONE()
    yield reasons.MAKE_THIRTEEN(rank=rank_name(ranks[0]), other=rank_name(ranks[1]))


def reason_to_keep(position: Position, trap: Move, move: Move) -> str:
    """`trap` is a pair that counting rules out, so each of its cards is needed by another."""
    kept = [place for place in trap if place not in move]
    rank = position.cards_at(tuple(slots_of(tuple(kept)) or kept))[0].rank
    return reasons.KEEPS_FOR_ANOTHER(rank=rank_name(rank), other=rank_name(TOTAL - rank))


def why_pair_lost(rules: Rules, position: Position, pair: Move) -> str:
    """Of a pair that counting rules out. It left more cards of its ranks than can find partners."""
    after = rules.after(position, pair)
    ranks = sorted(card.rank for card in position.cards_at(pair))
    slots = slots_by_rank(after.tableau)
    starved = [(rank, group) for rank in ranks for group in _starved(rules, after, rank)]
    if not starved:  # each could reach a partner, but the pairs stand in each other's way
        low, high = map(reasons.several, ranks)
        return reasons.CANNOT_ALL_MEET(ranks=low, others=high)
    rank, group = min(starved, key=lambda found: len(found[1]))
    names = {"rank": rank_name(rank), "other": rank_name(TOTAL - rank)}
    partners = slots[TOTAL - rank]
    if len(group) == 1 and all(_lies_under(group[0], slot) for slot in partners):
        return reasons.UNDER_EVERY(**names)
    if len(group) == 1 and all(_lies_under(slot, group[0]) for slot in partners):
        return reasons.ON_EVERY(**names)
    if len(group) == len(slots[rank]) == 2:
        return reasons.BOTH_NEED(ranks=reasons.several(rank), other=names["other"])
    return reasons.ANOTHER_NEEDS(**names)


def _starved(rules: Rules, position: Position, rank: int) -> Iterator[tuple[int, ...]]:
    """Groups of pyramid cards of this rank that outnumber the partners they could ever meet."""
    slots = slots_by_rank(position.tableau)
    for size in range(1, len(slots[rank]) + 1):
        for group in combinations(slots[rank], size):
            in_pyramid = sum(
                any(_could_meet(rules, slot, partner) for slot in group)
                for partner in slots[TOTAL - rank]
            )
            if in_pyramid + _in_reserve(position, TOTAL - rank) < size:
                yield group


def _could_meet(rules: Rules, one: int, other: int) -> bool:
    upper, lower = sorted((one, other))
    is_child = lower in rules.layout.children[upper]
    return not _lies_under(upper, lower) or (
        is_child and isinstance(rules, Pyramid) and rules.pairs_with_parent
    )


def _lies_under(slot: int, cover: int) -> bool:
    """At any depth."""
    rows_apart = SPOTS[cover].row - SPOTS[slot].row
    return abs(SPOTS[cover].column - SPOTS[slot].column) <= rows_apart


def _in_reserve(position: Position, rank: int) -> int:
    return sum(card.rank == rank for card in position.stock + position.waste)
