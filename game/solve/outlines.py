"""Sets of outlines, each set held in one integer, so that a move applies to all of them at once.

An *outline* is what is left of a layout: which slots are empty, whatever the cards. Outlines are
numbered without gaps, and bit n of a set says whether outline n belongs to it. Emptying a slot
always adds that slot's *weight* to the number, so on a whole set it is one shift.

The numbering cuts the tableau into diagonals that run up and to the right from each bottom
card. Cards leave a diagonal from the bottom, so an outline is a count of cards gone from each.
It is possible when no diagonal has lost more than one card more than the one to its right.
docs/solver.md has a worked example.
"""

from collections.abc import Container
from functools import cache
from itertools import accumulate, compress, pairwise, zip_longest

from game.rules import Tableau
from game.rules.layout import Layout

OutlineSet = int


class UnsupportedLayoutError(ValueError):
    """A tableau that is not made of peaks, such as Golf's columns."""


class OutlineSets:
    def __init__(self, layout: Layout) -> None:
        self._diagonals = _diagonals(layout)
        self._ways = _ways_to_the_left(self._diagonals)
        self.weight = [0] * layout.size
        self.exposed_in: list[OutlineSet] = [0] * layout.size
        for index, diagonal in enumerate(self._diagonals):
            for height, slot in enumerate(diagonal):
                self.weight[slot] = self._ways[index][height]
                self.exposed_in[slot] = self._outlines_exposing(index, height)
        self._after_taking = [self.exposed_in[slot] << self.weight[slot] for slot in layout.slots]
        self.count = sum(self.weight) + 1
        self.cleared: OutlineSet = 1 << (self.count - 1)
        self.everything: OutlineSet = (1 << self.count) - 1

    def number(self, tableau: Tableau) -> int:
        return self.count - 1 - sum(compress(self.weight, tableau))

    def cards_in(self, outline: int, tableau: Tableau) -> Tableau:
        """What is left of the tableau in this outline."""
        cards = list(tableau)
        for diagonal in reversed(self._diagonals):  # like digits, the weightiest first
            for slot in diagonal:
                if self.weight[slot] > outline:
                    break
                outline -= self.weight[slot]
                cards[slot] = None
        return tuple(cards)

    def remove(self, outlines: OutlineSet, slots: list[int]) -> OutlineSet:
        """The outlines reached by taking any one of these slots' cards, where it is exposed."""
        reached = 0
        for slot in slots:
            if exposed := outlines & self.exposed_in[slot]:
                reached |= exposed << self.weight[slot]
        return reached

    def put_back(self, outlines: OutlineSet, slots: list[int]) -> OutlineSet:
        """The outlines from which taking one of these slots' cards leads into the set."""
        sources = 0
        for slot in slots:  # masking first leaves less to shift
            sources |= (outlines & self._after_taking[slot]) >> self.weight[slot]
        return sources

    def put_back_any(self, outlines: OutlineSet) -> OutlineSet:
        """The outlines from which taking any number of cards leads into the set."""
        if outlines:  # cards go back from the top down, so one sweep finds every way
            for weight, exposed_in in zip(self.weight, self.exposed_in, strict=True):
                outlines |= (outlines >> weight) & exposed_in
        return outlines

    def by_cards_taken(self, tableau: Tableau, counted: Container[int]) -> list[OutlineSet]:
        """The outlines that can follow the tableau, by how many more counted slots are empty."""
        sets = [1 << self.number(tableau)]
        for slot in reversed(range(len(tableau))):  # bottom up, so one sweep finds every outline
            if tableau[slot]:
                taken = [self.remove(outlines, [slot]) for outlines in sets]
                taken = [0, *taken] if slot in counted else taken
                sets = [kept | more for kept, more in zip_longest(sets, taken, fillvalue=0)]
        return sets

    def _outlines_exposing(self, index: int, height: int) -> OutlineSet:
        """Exactly `height` cards are gone from this diagonal, and as many or more from the next."""
        # blocks[gone]: the ways to fill the diagonals to the left that keep the card exposed.
        blocks = [0] * len(self._ways[index])
        blocks[height] = (1 << self._ways[index][height]) - 1
        for left in range(index, len(self._diagonals)):
            starts = accumulate(self._ways[left], initial=0)
            placed = [block << start for block, start in zip(blocks, starts, strict=False)]
            if left + 1 == len(self._diagonals):
                break
            blocks = [sum(placed[: gone + 2]) for gone in range(len(self._ways[left + 1]))]
            if left == index:
                blocks[:height] = [0] * height
        return sum(placed)


def _diagonals(layout: Layout) -> list[list[int]]:
    """The slots of each diagonal from the bottom up, with the diagonals from left to right."""
    found: dict[int, list[int]] = {}
    for slot in reversed(layout.slots):
        spot = layout.spots[slot]
        found.setdefault(spot.column + spot.row, []).append(slot)
    diagonals = [found[key] for key in sorted(found)]
    for diagonal, to_the_right in pairwise([*diagonals, []]):
        for height, slot in enumerate(diagonal):
            below = [diagonal[height - 1], *to_the_right[height - 1 : height]] if height else []
            if layout.children[slot] != below or len(below) == 1:
                raise UnsupportedLayoutError(
                    f"The solver cannot number this layout: slot {slot} must be in the bottom row,"
                    " or lie under two cards that are half a card to its left and right."
                )
    return diagonals


def _ways_to_the_left(diagonals: list[list[int]]) -> list[list[int]]:
    """ways[d][gone]: how the diagonals left of d can stand when d has lost `gone` cards."""
    ways = [[1] * (len(diagonals[0]) + 1)]
    for diagonal in diagonals[1:]:
        ways.append([sum(ways[-1][: gone + 2]) for gone in range(len(diagonal) + 1)])
    return ways


def first_of(outlines: OutlineSet) -> int:
    """The lowest number in a set that is not empty."""
    return (outlines & -outlines).bit_length() - 1


@cache
def outline_sets(layout: Layout) -> OutlineSets:
    return OutlineSets(layout)
