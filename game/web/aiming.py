"""The pixels of a gesture: what counts as a tap, and where a dragged card is aimed."""

from math import hypot
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.position import Place, Position

DRAG_FROM = 8  # pixels
TAP_UP_TO = 24  # a drag that never went further was a shaky tap
# A second tap this soon and this near is half of a double tap: milliseconds, and pixels.
DOUBLE_TAP = {"time": 300, "steadyTime": 500, "distance": 20}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def moved(self, across: float, down: float) -> "Box":
        return self._replace(x=self.x + across, y=self.y + down)

    def gaps(self, other: "Box") -> tuple[float, float]:
        """The distances across and down from this box's centre to the other's."""
        across = self.x - other.x + (self.width - other.width) / 2
        return abs(across), abs(self.y - other.y + (self.height - other.height) / 2)

    def touches(self, other: "Box") -> bool:
        across, down = self.gaps(other)
        return 2 * across < self.width + other.width and 2 * down < self.height + other.height


def attractions(rules: Rules, position: Position, source: Place) -> dict[Place, float]:
    """How strongly each place attracts this card. Ranks are ignored, so a drop gets no help."""
    if rules.is_legal(position, (source,)):
        return {source: 1.5, rules.destination: 1}
    parents = rules.reachable_parents(position, source)
    slots: dict[Place, float] = {
        slot: 1 if slot in parents or rules.is_available(position, slot) else 0.5
        for slot in rules.layout.slots
        if position.tableau[slot]
    }
    return {**slots, **dict.fromkeys(rules.piles, 1), source: 1.5}


def aimed_at(card: Box, boxes: dict[Place, Box], attraction: dict[Place, float]) -> Place | None:
    """The nearest place that the dragged card touches, which may be its own."""
    return min(
        (place for place, box in boxes.items() if card.touches(box)),
        key=lambda place: hypot(*card.gaps(boxes[place])) / attraction[place],
        default=None,
    )
