"""Why counting rules out a Pyramid pair: it leaves other cards without a partner."""

from collections.abc import Iterator
from itertools import combinations

from game.coach.choice import Choice, Facts, Row
from game.rules import Card
from game.rules.pyramid import TOTAL, Pyramid
from game.solve.base import slots_by_rank
from game.text import reasons


def _under_every_partner(choice: Choice) -> Facts | None:
    for used, group in _starved(choice):
        slots = slots_by_rank(choice.after.tableau)[used.rank]
        if len(group) == 1 and slots and choice.rules.layout.above[group[0]].issuperset(slots):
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
    rules, after = choice.rules, choice.after
    assert isinstance(rules, Pyramid)
    slots = slots_by_rank(after.tableau)
    for used in choice.cards:
        in_reserve = sum(card.rank == used.rank for card in after.stock + after.waste)
        waiting = slots[TOTAL - used.rank]
        for size in range(1, len(waiting) + 1):
            for group in combinations(waiting, size):
                in_pyramid = sum(
                    any(rules.could_pair(slot, partner) for slot in group)
                    for partner in slots[used.rank]
                )
                if in_pyramid + in_reserve < size:
                    yield used, group
