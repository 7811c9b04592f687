"""Why counting rules out a Pyramid pair: it leaves other cards without a partner."""

from collections.abc import Iterator
from itertools import combinations

from game.coach.choice import Choice, Facts, Row
from game.rules import Card, Rules
from game.rules.pyramid import PYRAMID, TOTAL, Pyramid
from game.solve.base import slots_by_rank
from game.text import reasons

SPOTS = PYRAMID.layout.spots


def _under_every_partner(choice: Choice) -> Facts | None:
    for used, group in _starved(choice):
        slots = slots_by_rank(choice.after.tableau)[used.rank]
        if len(group) == 1 and slots and all(_lies_under(group[0], slot) for slot in slots):
            card, partner, *others = choice.after.cards_at((*group, *slots))
            return Facts(card, partner, also=tuple(others))
    return None


def _another_needs(choice: Choice) -> Facts | None:
    for used, group in _starved(choice):
        card, *others = choice.after.cards_at(group)
        return Facts(card, used, also=tuple(others))
    return None


HARMS: tuple[Row, ...] = (
    (_under_every_partner, reasons.UNDER_EVERY),
    (_another_needs, reasons.ANOTHER_NEEDS),
)


def _starved(choice: Choice) -> Iterator[tuple[Card, tuple[int, ...]]]:
    """Each card of the pair, with a group of pyramid cards that is a partner short without it."""
    after = choice.after
    slots = slots_by_rank(after.tableau)
    for used in choice.cards:
        in_reserve = sum(card.rank == used.rank for card in after.stock + after.waste)
        waiting = slots[TOTAL - used.rank]
        for size in range(1, len(waiting) + 1):
            for group in combinations(waiting, size):
                in_pyramid = sum(
                    any(_could_meet(choice.rules, slot, partner) for slot in group)
                    for partner in slots[used.rank]
                )
                if in_pyramid + in_reserve < size:
                    yield used, group


def _could_meet(rules: Rules, one: int, other: int) -> bool:
    upper, lower = sorted((one, other))
    is_child = lower in rules.layout.children[upper]
    return not _lies_under(upper, lower) or (
        is_child and isinstance(rules, Pyramid) and rules.pairs_with_parent
    )


def _lies_under(slot: int, cover: int) -> bool:
    """Whether `cover` must go before `slot` is free, however many rows lie between."""
    rows_apart = SPOTS[cover].row - SPOTS[slot].row
    return abs(SPOTS[cover].column - SPOTS[slot].column) <= rows_apart
