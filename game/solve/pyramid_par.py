"""Pyramid's shortest solution, which depends on the order of the reserve under any rules.

Every step takes cards off the table, so the search can go layer by layer, by cards left. It
drops a state that is lost, or that cannot beat the best line so far. Narrow sweeps keep only the
most promising states of each layer and find a good line quickly; a sweep that drops nothing
else proves it.
"""

from collections import defaultdict
from collections.abc import Generator

from game.rules.position import DRAW, WASTE, Move, Position
from game.solve.base import Improvements
from game.solve.pyramid_bounds import Bounds
from game.solve.pyramid_steps import PyramidSteps, State
from game.solve.pyramid_verdicts import PyramidVerdicts

WIDTHS = (30, 150, 600)

# The steps so far, last first: the earlier trail, the draws of this step and its removal.
Trail = tuple["Trail", int, Move] | None
# The fewest moves that a win this way could take, the moves made, and how.
Route = tuple[int, int, Trail]
Layer = dict[State, Route]
Layers = defaultdict[int, Layer]


class ParSearch:
    def __init__(
        self, steps: PyramidSteps, verdicts: PyramidVerdicts, start: Position, to_beat: int
    ) -> None:
        self._steps = steps
        self._bounds = Bounds(steps, verdicts, start)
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
        on_table = self._start.cards_left + len(self._start.waste + self._start.stock)
        layers: Layers = defaultdict(dict)
        layers[on_table][self._steps.state_of(self._start)] = (0, 0, None)
        exhaustive = True
        for cards in range(on_table, 0, -1):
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
            outlooks[state] = bound + self._bounds.doubt(state)
            yield
        return {state: layer[state] for state in sorted(layer, key=outlooks.__getitem__)[:width]}

    def _expand(self, state: State, route: Route, layers: Layers) -> list[Move] | None:
        """File each step worth taking in its layer. Returns a new best line, if one ends here."""
        bound, made, trail = route
        if bound >= self._best:
            return None
        most_draws = self._bounds.most_draws(state, self._best - 1 - made)
        for draws, move, after in self._steps.steps(state, most_draws):
            outline, reserve, clock = after
            cards_left = len(self._steps.offers[outline].ranks)
            moves = made + draws + 1
            if not cards_left and moves < self._best:
                self._best = moves
                return _unwind((trail, draws, move))
            layer = layers[cards_left + len(reserve)]
            known = layer.get(after)
            if known and known[1] <= moves:
                continue
            fewest = self._bounds.fewest_moves(after, self._best - 1 - moves)
            if fewest is not None:
                layer[after] = (moves + fewest, moves, (trail, draws, move))
            elif draws:  # if the draws alone are to blame, more of them cannot help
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
