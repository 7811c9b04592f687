"""Pyramid's shortest solution, which depends on the order of the reserve under any rules.

Every step removes cards, so the search can go layer by layer, by cards left. It drops a state that
is lost, or that cannot beat the best line so far. Narrow sweeps keep only the most promising states
of each layer and find a good line quickly; a sweep that drops nothing else proves it.
"""

from collections import defaultdict
from collections.abc import Generator
from functools import cache, partial
from typing import NamedTuple

from game.rules import DRAW, KING, WASTE, Move, Position
from game.solve.base import Improvements
from game.solve.outlines import OutlineSet
from game.solve.pyramid_steps import PASS, PyramidSteps, State
from game.solve.pyramid_verdicts import PAIRS, UnlimitedResets

WIDTHS = (30, 150, 600)  # the states that each narrow sweep keeps in a layer

# The steps so far, last first: the earlier trail, the draws of this step and its removal.
Trail = tuple["Trail", int, Move] | None
# The fewest moves that a win this way could take, the moves made, and how.
Route = tuple[int, int, Trail]
Layer = dict[State, Route]
Layers = defaultdict[int, Layer]


class ParSearch:
    def __init__(
        self, steps: PyramidSteps, unlimited: UnlimitedResets, start: Position, to_beat: int
    ) -> None:
        self._steps = steps
        self._bounds = Bounds(steps, unlimited, start)
        self._start = start
        self._best = to_beat

    def improvements(self, most_states: int | None) -> Improvements:
        for width in WIDTHS:
            to_beat = self._best
            if (yield from self._sweep(width, most_states)):
                return True
            if self._best == to_beat and width != WIDTHS[0]:  # it is probably the shortest
                break
        return (yield from self._sweep(None, most_states))

    def _sweep(self, width: int | None, most_states: int | None) -> Improvements:
        """Keeps at most `width` states in a layer. Returns whether that left none out."""
        in_play = self._start.cards_left + len(self._start.waste + self._start.stock)
        layers: Layers = defaultdict(dict)
        layers[in_play][self._steps.state_of(self._start)] = (0, 0, None)
        exhaustive = True
        for cards in range(in_play, 0, -1):
            layer = layers[cards]
            if width and len(layer) > width:
                layer = layers[cards] = yield from self._most_promising(layer, width)
                exhaustive = False
            while layer:  # emptied as it goes, since freeing it all at once would hold up input
                if most_states is not None and sum(map(len, layers.values())) > most_states:
                    return False
                state, route = layer.popitem()
                yield self._expand(state, route, layers)
            del layers[cards]
        return exhaustive

    def _most_promising(self, layer: Layer, width: int) -> Generator[None, None, Layer]:
        outlooks = {}
        for state, (bound, _, _) in layer.items():
            outlooks[state] = bound + self._bounds.likely_extra_moves(state)
            yield
        return {state: layer[state] for state in sorted(layer, key=outlooks.__getitem__)[:width]}

    def _expand(self, state: State, route: Route, layers: Layers) -> list[Move] | None:
        """Adds each step worth taking to its layer. Returns a new best line, if one ends here."""
        bound, made, trail = route
        if bound >= self._best:
            return None
        most_draws = self._bounds.most_draws(state, self._best - 1 - made)
        for draws, move, after in self._steps.steps(state, most_draws):
            outline, reserve, clock = after
            cards_left = len(self._steps.facts(outline).ranks)
            moves = made + draws + 1
            if not cards_left and moves < self._best:
                self._best = moves
                return _unwind((trail, draws, move))
            layer = layers[cards_left + len(reserve)]
            known, one_draw_before = layer.get(after), layer.get((outline, reserve, clock - 1))
            if (known and known[1] <= moves) or (one_draw_before and one_draw_before[1] < moves):
                continue
            fewest = self._bounds.fewest_moves(after, self._best - 1 - moves)
            if fewest is not None:
                layer[after] = (moves + fewest, moves, (trail, draws, move))
            elif draws:  # if the draws lose even without the removal, so do more draws
                drawn = state[0], state[1], clock + (WASTE in move)
                if self._bounds.fewest_moves(drawn, self._best - moves) is None:
                    break
        return None


def _unwind(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    while trail:
        trail, draws, move = trail
        moves[:0] = [*[DRAW] * draws, move]
    return moves


class Requirements(NamedTuple):
    """What it takes to clear one outline."""

    ranks: bytes
    fewest_removals: int
    kings: int
    pairs: list[tuple[int, int, int, int]]  # a low rank and its partner, and how many of each
    shortages: bytes  # the ranks of the cards that must come from the reserve


class Bounds:
    """What the search can rule out: moves that must still be made, and draws never worth it."""

    def __init__(self, steps: PyramidSteps, unlimited: UnlimitedResets, start: Position) -> None:
        self._steps = steps
        self._unlimited = unlimited
        self._required = cache(partial(_requirements_of, steps, unlimited.clearable_in_steps()))
        self._first_pass = start.resets
        self._kings_start_buried = any(card.rank == KING for card in start.waste)

    def most_draws(self, state: State, moves: int) -> int:
        """The draws worth making next, in a win of at most this many more moves."""
        outline, reserve, clock = state
        spare = moves - self._required(outline).fewest_removals
        king = reserve.find(KING)
        if king < 0 or self._kings_start_buried:
            return spare
        # Never draw past a king that could have been thrown away: that one move would have
        # saved this draw, so a win that keeps the king is no shorter.
        resets, turned = divmod(clock, PASS)
        if self._steps.plays_from_stock or resets > self._first_pass:
            return min(spare, king - turned)
        return min(spare, len(reserve) - turned + 1 + king)

    def fewest_moves(self, state: State, moves: int) -> int | None:
        """A lower bound on the moves to a win. None if there is none within `moves`."""
        outline, reserve, clock = state
        required = self._required(outline)
        if required.fewest_removals > moves:
            return None
        turned = clock % PASS
        buried = self._steps.buried(outline, reserve, turned)
        draws = _fewest_draws(required.shortages, reserve, turned, buried)
        if self._steps.plays_from_stock:
            fewest = _fewest_from_two_piles(required, reserve[turned:], draws)
        else:
            fewest = required.fewest_removals + draws
        if fewest > moves:
            return None
        in_reach = self._in_reach(state, buried, moves)
        return fewest if self._unlimited.can_win(outline, required.ranks, in_reach) else None

    def likely_extra_moves(self, state: State) -> float:
        """A guess, found by trial, at how far `fewest_moves` falls short, to rank states by."""
        outline, reserve, clock = state
        kept_kings = reserve.count(KING, 0, clock)  # after a reset, that is all of them
        return self._required(outline).fewest_removals + 3 * kept_kings + clock % PASS / 3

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


def _requirements_of(
    steps: PyramidSteps, clearable: list[OutlineSet], outline: int
) -> Requirements:
    ranks = steps.facts(outline).ranks
    pairs = [(low, high, ranks.count(low), ranks.count(high)) for low, high in PAIRS]
    return Requirements(
        ranks,
        next(n for n, outlines in enumerate(clearable) if outlines >> outline & 1),
        kings=ranks.count(KING),
        pairs=pairs,
        shortages=bytes(
            high if lows > highs else low
            for low, high, lows, highs in pairs
            for _ in range(abs(lows - highs))
        ),
    )


def _fewest_from_two_piles(required: Requirements, stock: bytes, draws: int) -> int:
    """Each stock card on the way costs a move, but that move may also take a pyramid card."""
    passed = stock[:draws]
    others, shared = required.kings, 0
    for low, high, lows, highs in required.pairs:
        lows_left = max(0, lows - passed.count(high))
        highs_left = max(0, highs - passed.count(low))
        others += max(lows_left, highs_left)
        shared += lows - lows_left + highs - highs_left
    resets = draws > len(stock)
    return len(passed) + resets + max(others, required.fewest_removals - shared)


def _fewest_draws(shortages: bytes, reserve: bytes, turned: int, buried: int) -> int:
    """Draws to the farthest reserve card that the pyramid cannot do without."""
    # Buried cards come up only after the reset, which is the 0 and takes a move like a card.
    coming = reserve[buried:] + b"\0" + reserve[:buried]
    farthest, found, previous = turned - buried, 0, 0
    for rank in shortages:
        found = coming.find(rank, found if rank == previous else 0) + 1
        previous = rank
        if found > farthest:  # a call of `max` would be much slower
            farthest = found
    return farthest + buried - turned
