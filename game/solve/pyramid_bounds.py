"""What the search for par can rule out: moves that must still be made, and draws never worth it."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.deck import KING
from game.rules.position import Position
from game.solve.pyramid_steps import PASS, PyramidSteps, State
from game.solve.pyramid_verdicts import PAIRS, PyramidVerdicts


class Demand(NamedTuple):
    """What one outline of this deal asks of the reserve."""

    ranks: bytes
    fewest_removals: int
    kings: int
    pairs: list[tuple[int, int, int, int]]  # a low rank and its partner, and how many of each
    shortages: bytes  # the ranks of the cards that must come from the reserve


class Bounds:
    def __init__(self, steps: PyramidSteps, verdicts: PyramidVerdicts, start: Position) -> None:
        self._steps = steps
        self._verdicts = verdicts
        self._clearable = verdicts.clearable_in_steps()
        self._demand = cache(self._offer_demand)
        self._first_pass = start.resets
        self._kings_start_buried = any(card.rank == KING for card in start.waste)

    def most_draws(self, state: State, moves: int) -> int:
        """The draws worth making next, in a win of at most this many more moves."""
        outline, reserve, clock = state
        spare = moves - self._demand(outline).fewest_removals
        king = reserve.find(KING)
        if king < 0 or self._kings_start_buried:
            return spare
        # Once a king has been available, drawing it costs as much as throwing it away did.
        resets, turned = divmod(clock, PASS)
        if self._steps.plays_from_stock or resets > self._first_pass:
            return min(spare, king - turned)
        return min(spare, len(reserve) - turned + 1 + king)

    def fewest_moves(self, state: State, moves: int) -> int | None:
        """Never too many. None if the state is lost, or cannot be won in this many moves."""
        outline, reserve, clock = state
        demand = self._demand(outline)
        if demand.fewest_removals > moves:
            return None
        turned = clock % PASS
        buried = self._steps.buried(outline, reserve, turned)
        draws = _fewest_draws(demand.shortages, reserve, turned, buried)
        if self._steps.plays_from_stock:
            fewest = _fewest_from_two_piles(demand, reserve[turned:], draws)
        else:
            fewest = demand.fewest_removals + draws
        if fewest > moves:
            return None
        in_reach = self._in_reach(state, buried, moves)
        return fewest if self._verdicts.can_win(outline, demand.ranks, in_reach) else None

    def doubt(self, state: State) -> float:
        """A guess, found by trial, at how far `fewest_moves` falls short. It only ranks states."""
        outline, reserve, clock = state
        kept_kings = reserve.count(KING, 0, clock)  # after a reset, that is all of them
        return self._demand(outline).fewest_removals + 3 * kept_kings + clock % PASS / 3

    def _in_reach(self, state: State, buried: int, moves: int) -> bytes:
        """The reserve cards that a win of at most this many more moves could use."""
        _, reserve, clock = state
        resets, turned = divmod(clock, PASS)
        may_reset = resets != self._steps.rules.most_resets
        if self._steps.plays_from_stock:
            return reserve if may_reset else reserve[buried:]
        farthest = turned + self.most_draws(state, moves)
        after_reset = max(0, farthest - len(reserve) - 1) if may_reset else 0
        return reserve[: min(buried, after_reset)] + reserve[buried:farthest]

    def _offer_demand(self, outline: int) -> Demand:
        ranks = self._steps.offers[outline].ranks
        pairs = [(low, high, ranks.count(low), ranks.count(high)) for low, high in PAIRS]
        return Demand(
            ranks,
            next(n for n, outlines in enumerate(self._clearable) if outlines >> outline & 1),
            kings=ranks.count(KING),
            pairs=pairs,
            shortages=bytes(
                high if lows > highs else low
                for low, high, lows, highs in pairs
                for _ in range(abs(lows - highs))
            ),
        )


def _fewest_from_two_piles(demand: Demand, stock: bytes, draws: int) -> int:
    """Each stock card on the way costs a move, but that move may also take a pyramid card."""
    passed = stock[:draws]
    others, shared = demand.kings, 0
    for low, high, lows, highs in demand.pairs:
        lows_left = max(0, lows - passed.count(high))
        highs_left = max(0, highs - passed.count(low))
        others += max(lows_left, highs_left)
        shared += lows - lows_left + highs - highs_left
    resets = draws > len(stock)
    return len(passed) + resets + max(others, demand.fewest_removals - shared)


@lru_cache(4096)
def _fewest_draws(shortages: bytes, reserve: bytes, turned: int, buried: int) -> int:
    """Draws to the farthest reserve card that the pyramid cannot do without."""
    wanted = list(shortages)
    # Buried cards stay until the reset, so the way to each of them is known exactly.
    for draws, rank in enumerate(reserve[buried:] + b"\0" + reserve[:buried], buried + 1 - turned):
        if rank in wanted:
            wanted.remove(rank)
            if not wanted:
                return max(0, draws)
    return 0
