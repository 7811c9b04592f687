"""TriPeaks: play cards one rank above or below the waste, with one pass through the stock."""

from collections.abc import Iterator

from game.rules.base import Rules
from game.rules.deck import ACE, KING, RANKS, Deck
from game.rules.layout import Layout
from game.rules.position import DRAW, STOCK, WASTE, Move, Position


class TriPeaks(Rules):
    name = "tripeaks"
    title = "TriPeaks"
    layout = Layout((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
    house_rules = (("no-wrap",), ("open",), ("streaks",))
    presets = ("classic", "streaks")
    scoring_word = "streaks"
    destination = WASTE
    has_runs = True
    keeps_score = True
    piles = (STOCK, WASTE)

    def __init__(self, *words: str) -> None:
        super().__init__(*words)
        self.wraps = "no-wrap" not in words
        self.hides_covered_cards = "open" not in words
        self.rewards_runs = streaks = "streaks" in words
        # For the first, second ... card of a run, and for the first, second ... peak cleared.
        self.run_points = [100 + 200 * played if streaks else 10 for played in self.layout.slots]
        self.peak_points = [500, 1000, 5000] if streaks else [0, 0, 0]

    def start(self, deck: Deck) -> Position:
        size = self.layout.size
        return Position(deck[:size], deck[size:], ()).after_draw()

    def partner_ranks(self, rank: int) -> tuple[int, ...]:
        if self.wraps:
            return (KING if rank == ACE else rank - 1, ACE if rank == KING else rank + 1)
        return tuple(near for near in (rank - 1, rank + 1) if near in RANKS)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        """Every exposed card that fits the waste, then the draw."""
        fitting = self.partner_ranks(position.waste[-1].rank)
        for slot, card in enumerate(position.tableau):
            if card and card.rank in fitting and not self.layout.covering(position.tableau, slot):
                yield (slot,)
        if position.stock:
            yield DRAW

    def after(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return position.after_draw()
        tableau = position.without(move[0]).tableau
        points = self.run_points[position.run]
        if move[0] in (peaks := self.layout.rows[0]):
            points += self.peak_points[sum(not position.tableau[peak] for peak in peaks)]
        waste = (*position.waste, *position.cards_at(move))
        return Position(
            tableau, position.stock, waste, run=position.run + 1, score=position.score + points
        )


TRIPEAKS = TriPeaks()
