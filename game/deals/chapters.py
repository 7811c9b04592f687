"""How each book of puzzles is divided. The first chapters are short, so that an end comes soon."""

from itertools import accumulate, pairwise

SIZES = (10, 10, 15, 15, 25, 25, 25, 25, 30, 40, 40, 40)
CHAPTERS = [range(first, end) for first, end in pairwise(accumulate(SIZES, initial=1))]


def chapter_of(number: int) -> int:
    """The index of the chapter that has this puzzle."""
    return next(index for index, numbers in enumerate(CHAPTERS) if number in numbers)
