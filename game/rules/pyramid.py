"""Pyramid: remove pairs that total 13, and kings alone."""

from collections.abc import Iterator
from itertools import permutations

from game.rules.base import Rules
from game.rules.deck import KING, Card, Deck
from game.rules.layout import Layout
from game.rules.position import DRAW, FOUNDATION, NEXT, STOCK, WASTE, Move, Place, Position

TOTAL = 13
RESETS = {"passes-1": 0, "passes-2": 1, "passes-3": 2}
REMOVAL_POINTS = 5
ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # for emptying each row, from the top


def make_thirteen(first: Card | None, second: Card | None) -> bool:
    return first is not None and second is not None and first.rank + second.rank == TOTAL


class Pyramid(Rules):
    name = "pyramid"
    title = "Pyramid"
    layout = Layout(*(range(6 - row, 7 + row, 2) for row in range(7)))
    house_rules = (tuple(RESETS), ("points",), ("strict",), ("two-piles",))
    presets = ("classic", "passes-3,points,strict,two-piles")
    scoring_word = "points"
    destination = FOUNDATION
    pairs_cards = True

    def __init__(self, *words: str) -> None:
        super().__init__(*words)
        self.pairs_with_parent = "strict" not in words
        self.keeps_score = "points" in words
        self.most_resets = next((RESETS[word] for word in words if word in RESETS), None)
        self.playable_piles = (NEXT, WASTE) if "two-piles" in words else (WASTE,)
        self.piles = (STOCK, *self.playable_piles, FOUNDATION)

    def start(self, deck: Deck) -> Position:
        return Position(deck[: self.layout.size], deck[self.layout.size :], ())

    def partner_ranks(self, rank: int) -> tuple[int, ...]:
        return () if rank == KING else (TOTAL - rank,)

    def reachable_parents(self, position: Position, selected: Place | None) -> list[int]:
        if self.pairs_with_parent and isinstance(selected, int):
            return self.layout.covered_only_by(position.tableau, selected)
        return []

    def could_pair(self, one: int, other: int) -> bool:
        """Whether the cards of two slots could ever leave together, were the ranks right."""
        upper, lower = sorted((one, other))
        if upper not in self.layout.beneath[lower]:
            return True
        return self.pairs_with_parent and upper in self.layout.parents[lower]

    def is_legal(self, position: Position, move: Move) -> bool:
        if move == DRAW:  # most of a long game is draws, and they need no search
            return position.cards_left > 0 and self._can_draw(position)
        return super().is_legal(position, move)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        """A pair of available cards comes in both orders; a child only before its parent."""
        exposed = self.layout.exposed(position.tableau)
        yield from self._tableau_moves(position, exposed)
        for pile in self.playable_piles:
            top = position.card_at(pile)
            for slot in exposed:
                if make_thirteen(top, position.tableau[slot]):
                    yield (pile, slot)
                    yield (slot, pile)
        yield from self._reserve_moves(position)

    def _tableau_moves(self, position: Position, exposed: list[int]) -> Iterator[Move]:
        tableau = position.tableau
        for slot in exposed:
            if (card := tableau[slot]) and card.rank == KING:
                yield (slot,)
        for first, second in permutations(exposed, 2):
            if make_thirteen(tableau[first], tableau[second]):
                yield (first, second)
        for child in exposed:
            for parent in self.reachable_parents(position, child):
                if make_thirteen(tableau[child], tableau[parent]):
                    yield (child, parent)

    def _reserve_moves(self, position: Position) -> Iterator[Move]:
        for pile in self.playable_piles:
            if (top := position.card_at(pile)) and top.rank == KING:
                yield (pile,)
        for first, second in permutations(self.playable_piles, 2):
            if make_thirteen(position.card_at(first), position.card_at(second)):
                yield (first, second)
        if self._can_draw(position):
            yield DRAW

    def _can_draw(self, position: Position) -> bool:
        return bool(position.stock or (position.waste and self.resets_left(position) != 0))

    def after(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            for place in move:
                position = position.without(place)
            return self._scored(position, move) if self.keeps_score else position
        if position.stock:
            return position.after_draw()
        resets = position.resets + (self.most_resets is not None)
        return position._replace(stock=position.waste, waste=(), resets=resets)

    def _scored(self, after: Position, removal: Move) -> Position:
        rows = {self.layout.spots[slot].row for slot in removal if isinstance(slot, int)}
        emptied = [row for row in rows if not after.cards_at(self.layout.rows[row])]
        points = REMOVAL_POINTS + sum(ROW_POINTS[row] for row in emptied)
        return after._replace(score=after.score + points)

    def is_stuck(self, position: Position) -> bool:
        exposed = self.layout.exposed(position.tableau)
        wanted = {TOTAL - card.rank for card in position.cards_at(exposed)}
        return not (
            any(self._tableau_moves(position, exposed)) or self._can_bring_up(position, wanted)
        )

    def _can_bring_up(self, position: Position, ranks: set[int]) -> bool:
        """Whether moves within the reserve can make a card of one of these ranks available."""
        if not any(card.rank in ranks for card in position.stock + position.waste):
            return False
        if self.resets_left(position) != 0 or any(card.rank in ranks for card in position.stock):
            return True
        # On the last pass, a card in the waste comes up only if all those on it can be removed.
        seen, waiting = {position}, [position]
        while waiting:
            now = waiting.pop()
            if now.waste[-1].rank in ranks:
                return True
            reached = {self.after(now, move) for move in self._reserve_moves(now)} - seen
            seen |= reached
            waiting += reached
        return False


PYRAMID = Pyramid()
