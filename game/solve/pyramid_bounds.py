"""The fewest moves that a Pyramid state could still take. The estimate is never too high."""

from typing import NamedTuple

from game.solve.pyramid_steps import PASS, PyramidSteps, State
from game.solve.pyramid_verdicts import PyramidVerdicts


class Demand(NamedTuple):
    """What one outline of this deal asks of the reserve."""

    fewest_removals: int
    shortages: list[tuple[int, int]]  # ranks that must come from the reserve, and how many
    usable: bytes  # reserve ranks that can leave without the help of another reserve card


class Bounds:
    def __init__(self, steps: PyramidSteps, verdicts: PyramidVerdicts) -> None:
        self._steps = steps
        self._clearable = verdicts.clearable_in_steps()
        self._demands: dict[int, Demand] = {}

    def fewest_moves(self, state: State) -> int:
        outline, reserve, clock = state
        demand = self._demands.get(outline) or self._demand(outline)
        if self._steps.plays_from_stock:
            return demand.fewest_removals
        return demand.fewest_removals + _fewest_draws(demand, reserve, clock % PASS)

    def _demand(self, outline: int) -> Demand:
        ranks, partner = self._steps.surveys[outline].ranks, self._steps.partner
        surplus = {other: ranks.count(rank) - ranks.count(other) for rank, other in partner.items()}
        demand = self._demands[outline] = Demand(
            next(n for n, outlines in enumerate(self._clearable) if outlines >> outline & 1),
            shortages=[(rank, count) for rank, count in surplus.items() if count > 0],
            usable=self._steps.kings + bytes({partner[rank] for rank in ranks if rank in partner}),
        )
        return demand


def _fewest_draws(demand: Demand, reserve: bytes, turned: int) -> int:
    """Draws to the farthest reserve card that the pyramid cannot do without. Never too many."""
    # Waste cards may be uncovered with no draw, but only down to one that can never leave.
    buried = len(reserve[:turned].rstrip(demand.usable))
    farthest = 0
    for rank, count in demand.shortages:
        index = buried - 1
        for _ in range(count):
            index = reserve.find(rank, index + 1)
            if index < 0:
                return len(reserve) - turned + 1 + _draws_after_reset(demand, reserve, buried)
        farthest = max(farthest, index + 1 - turned)
    return farthest


def _draws_after_reset(demand: Demand, reserve: bytes, buried: int) -> int:
    """Buried cards stay until the reset, so the way to each of them is known exactly."""
    farthest = 0
    for rank, count in demand.shortages:
        index = -1
        for _ in range(count - reserve.count(rank, buried)):
            index = reserve.find(rank, index + 1)
        farthest = max(farthest, index + 1)
    return farthest
