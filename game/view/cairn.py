"""The picture of a cairn, stone by stone. static/styles/cairn.css draws it."""

from functools import cache
from itertools import accumulate
from math import isqrt
from random import Random

from game.records.trail import Trail
from game.view.attributes import Node, present

SHAPES, TINTS = 4, 6  # how many of each the style sheet has
BULGE = 0.8  # under 1, the pile's sides curve outward
OVERLAP = 1.16  # so that the stones rest on each other


def cairn_picture(trail: Trail) -> list[Node]:
    """The children of a `.cairn-picture`, in the order of their laying, the missing ones marked."""
    return [
        ("i", {"class": look, "style": place, "data-missing": present(index >= trail.stones)})
        for index, (look, place) in enumerate(_stones(trail.size))
    ]


@cache
def _stones(size: int) -> list[tuple[str, str]]:
    """Each stone's classes and style, from the bottom row up, and in a row from the middle out."""
    chance = Random(size)  # seeded, so that a cairn looks the same every time
    rows, stones = isqrt(2 * size), []  # the sizes are triangular numbers
    for row in range(rows):
        count = rows - row
        span = (count / rows) ** BULGE
        shares = [chance.uniform(0.7, 1.3) for _ in range(count)]
        widths = [span * share / sum(shares) for share in shares]
        laid = list(zip(accumulate(widths, initial=(1 - span) / 2), widths, strict=False))
        for left, width in sorted(laid, key=lambda stone: abs(stone[0] + stone[1] / 2 - 0.5)):
            height = chance.uniform(0.95, 1.1) * OVERLAP / (rows + OVERLAP - 1)
            place = (
                f"left:{left:.1%};bottom:{row / (rows + OVERLAP - 1):.1%};width:{width * 1.04:.1%};"
                f"height:{height:.1%};rotate:{chance.randint(-7, 7)}deg"
            )
            stones.append(
                (f"shape-{chance.randrange(SHAPES)} tint-{chance.randrange(TINTS)}", place)
            )
    return stones
