"""Pyramid's shortest solution. Unlike the verdict, it depends on the order of the reserve.

A *step* is "draw as far as needed, then remove". Every step takes cards off the table, so the
search can go layer by layer, by cards left. It drops a state that is lost, or that cannot beat
the best line so far. Narrow passes keep only the most promising states of each layer and find
a good line quickly; a pass that drops nothing else proves it.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.rules.deck import KING, RANKS
from game.rules.position import DRAW, WASTE, Move, Position, Tableau
from game.rules.pyramid import PYRAMID, TOTAL
from game.solve.pyramid_verdicts import PyramidVerdicts, needs_of

WIDTHS = (30, 400, None)

# A layout's number, the reserve's ranks in turning order, and how many of them are in the waste.
State = tuple[int, bytes, int]
# The steps so far, last first: the earlier trail, the draws of this step and its removal.
Trail = tuple["Trail", int, Move] | None
# The fewest moves that a win this way could take, the moves made, and how.
Route = tuple[int, int, Trail]


class Shape(NamedTuple):
    """What one layout of this deal offers, whatever the reserve holds."""

    tableau: Tableau
    ranks: bytes
    inside: list[Move]  # kings and pairs within the pyramid
    takers: list[tuple[int, int]]  # each exposed slot, with the rank that pairs with it
    fewest_removals: int
    shortages: list[tuple[int, int]]  # ranks that must come from the reserve, and how many
    usable: bytes  # reserve ranks that can still leave the table


class ParSearch:
    def __init__(self, start: Position, verdicts: PyramidVerdicts, to_beat: int) -> None:
        self._start = start
        self._verdicts = verdicts
        self._best = to_beat
        self._first_layout = verdicts.sets.number(start.tableau)
        self._clearable = verdicts.clearable_in_steps()
        self._shapes: dict[int, Shape] = {}
        self._survey(self._first_layout, start.tableau)

    def improvements(self) -> Iterator[list[Move] | None]:
        for width in WIDTHS:
            exhaustive = yield from self._search(width)
            if exhaustive:
                return

    def _search(self, width: int | None) -> Generator[list[Move] | None, None, bool]:
        reserve = bytes([card.rank for card in self._start.waste + self._start.stock])
        on_table = self._start.cards_left + len(reserve)
        layers: defaultdict[int, dict[State, Route]] = defaultdict(dict)
        layers[on_table][self._first_layout, reserve, len(self._start.waste)] = (0, 0, None)
        exhaustive = True
        for cards in range(on_table, 0, -1):
            layer = layers.pop(cards, {})
            if width and len(layer) > width:
                layer = dict(sorted(layer.items(), key=lambda item: item[1][0])[:width])
                exhaustive = False
            while layer:  # emptied as it goes, since freeing it all at once would hold up input
                state, route = layer.popitem()
                yield self._expand(state, route, layers)
        return exhaustive

    def _expand(
        self, state: State, route: Route, layers: defaultdict[int, dict[State, Route]]
    ) -> list[Move] | None:
        """File each step worth taking in its layer. Returns a new best line, if one ends here."""
        _, made, trail = route
        found = None
        for draws, move, after in self._steps(state):
            layout, reserve, turned = after
            shape = self._shapes[layout]
            moves = made + draws + 1
            if moves + shape.fewest_removals >= self._best:
                continue
            if not shape.ranks:
                self._best, found = moves, _unwind((trail, draws, move))
                continue
            layer = layers[len(shape.ranks) + len(reserve)]
            known = layer.get(after)
            if known and known[1] <= moves:
                continue
            bound = moves + shape.fewest_removals + _fewest_draws(shape, reserve, turned)
            if bound < self._best and (known or self._can_win(layout, reserve)):
                layer[after] = (bound, moves, (trail, draws, move))
        return found

    def _can_win(self, layout: int, reserve: bytes) -> bool:
        needs = needs_of(self._shapes[layout].ranks, reserve)
        return bool(self._verdicts.winning(needs) >> layout & 1)

    def _steps(self, state: State) -> Iterator[tuple[int, Move, State]]:
        layout, reserve, turned = state
        shape = self._shapes[layout]
        for move in shape.inside:
            yield 0, move, (self._layout_after(layout, move), reserve, turned)
            if len(move) == 1:  # a king must go some time, and no time is better than now
                return
        wanted: list[tuple[Move, int]] = [((WASTE, slot), rank) for slot, rank in shape.takers]
        # Discarding a reserve king uncovers the waste and shortens later laps.
        for move, rank in (*wanted, ((WASTE,), KING)):
            index = reserve.find(rank)
            while index >= 0:
                draws = index + 1 - turned
                if draws < 0:  # buried: go round, by way of a reset
                    draws += len(reserve) + 1
                rest = reserve[:index] + reserve[index + 1 :]
                yield draws, move, (self._layout_after(layout, move), rest, index)
                index = reserve.find(rank, index + 1)

    def _layout_after(self, layout: int, move: Move) -> int:
        after = layout
        for place in move:
            if isinstance(place, int):
                after += self._verdicts.sets.weight[place]
        if after not in self._shapes:
            cards = enumerate(self._shapes[layout].tableau)
            self._survey(after, tuple(None if slot in move else card for slot, card in cards))
        return after

    def _survey(self, layout: int, tableau: Tableau) -> None:
        removals = next(n for n, layouts in enumerate(self._clearable) if layouts >> layout & 1)
        self._shapes[layout] = _shape(tableau, removals)


def _shape(tableau: Tableau, fewest_removals: int) -> Shape:
    ranks = bytes([card.rank for card in tableau if card])
    held = {rank: ranks.count(rank) for rank in RANKS}
    removals = PYRAMID.legal_moves(Position(tableau, (), ()))
    exposed = [(slot, tableau[slot]) for slot in PYRAMID.layout.exposed(tableau)]
    surplus = {rank: held[rank] - held[TOTAL - rank] for rank in RANKS if rank != KING}
    return Shape(
        tableau,
        ranks,
        inside=list({frozenset(move): move for move in removals}.values()),
        takers=[(slot, TOTAL - card.rank) for slot, card in exposed if card],
        fewest_removals=fewest_removals,
        shortages=[(TOTAL - rank, extra) for rank, extra in surplus.items() if extra > 0],
        usable=bytes([KING, *(TOTAL - rank for rank in surplus if held[rank])]),
    )


def _fewest_draws(shape: Shape, reserve: bytes, turned: int) -> int:
    """Draws to the farthest reserve card that the pyramid cannot do without. Never too many."""
    # Waste cards may be uncovered with no draw, but only down to one that can never leave.
    buried = len(reserve[:turned].rstrip(shape.usable))
    farthest = 0
    for rank, count in shape.shortages:
        index = buried - 1
        for _ in range(count):
            index = reserve.find(rank, index + 1)
            if index < 0:
                return len(reserve) - turned + 1 + _draws_after_reset(shape, reserve, buried)
        farthest = max(farthest, index + 1 - turned)
    return farthest


def _draws_after_reset(shape: Shape, reserve: bytes, buried: int) -> int:
    """Buried cards stay until the reset, so the way to each of them is known exactly."""
    farthest = 0
    for rank, count in shape.shortages:
        index = -1
        for _ in range(count - reserve.count(rank, buried)):
            index = reserve.find(rank, index + 1)
        farthest = max(farthest, index + 1)
    return farthest


def _unwind(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    while trail:
        trail, draws, move = trail
        moves[:0] = [*[DRAW] * draws, move]
    return moves
