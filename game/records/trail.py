"""The trail of finished cairns, and the scene or card back that each one opens."""

from typing import NamedTuple

SCENES = ("mountains", "dunes", "forest", "coast", "aurora", "blossom")
BACKS = (
    "cairn",
    "sunrise",
    "pine",
    "waves",
    "stars",
    "crane",
    "contour",
    "maple",
    "ibex",
    "summit",
)
FREE = 2  # of each
# The stones of the first cairns, and of each later one. All make a triangle, so that every stone
# can be drawn. A day of Today earns up to 12, so the last design opens after about three months.
FIRST_SIZES, LATER_SIZE = (6, 15, 91), 105


class Design(NamedTuple):
    setting: str  # "scene" or "back"
    name: str


def _rewards() -> tuple[Design, ...]:
    """A scene, then two backs, and so on."""
    backs = [Design("back", name) for name in BACKS[FREE:]]
    return tuple(
        design
        for index, name in enumerate(SCENES[FREE:])
        for design in (Design("scene", name), *backs[2 * index : 2 * index + 2])
    )


REWARDS = _rewards()  # of the first cairn, the second, and so on


class Trail(NamedTuple):
    finished: int  # cairns
    stones: int  # on the one being built
    size: int  # that it needs

    @property
    def next_reward(self) -> Design | None:
        return REWARDS[self.finished] if self.finished < len(REWARDS) else None

    def has_opened(self, design: Design) -> bool:
        return design not in REWARDS[self.finished :]


def trail_at(total: int) -> Trail:
    """How far the trail has come with this many stones."""
    for finished, size in enumerate(FIRST_SIZES):
        if total < size:
            return Trail(finished, total, size)
        total -= size
    later, stones = divmod(total, LATER_SIZE)
    return Trail(len(FIRST_SIZES) + later, stones, LATER_SIZE)
