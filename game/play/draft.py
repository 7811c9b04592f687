"""The cards of a game elsewhere, as far as the player has entered them for Solve."""

from game.deals.deal import Deal
from game.deals.unknown import face_up_cards, fill_in, unused
from game.play.game import Game
from game.rules.base import Rules
from game.rules.deck import ORDERED_DECK, RANK_LETTERS, Card

DECK_SIZE = len(ORDERED_DECK)
RANK_KEYS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, start=1)} | {"1": 1, "0": 10}


class Draft:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards: list[Card | None] = [None] * DECK_SIZE
        self.has_suits = True
        self.source: Deal | None = None  # the numbered deal that these cards are, if any
        self.followed: list[str] = []  # the moves made so far in the other game
        self._game: Game | None = None

    @property
    def unused(self) -> list[Card]:
        return unused(self.cards)

    @property
    def face_up(self) -> list[int]:
        """The indexes of the cards that show at the start."""
        shown = face_up_cards(self.rules, self.rules.start(ORDERED_DECK))
        return [ORDERED_DECK.index(card) for card in shown]

    @property
    def game(self) -> Game | None:
        """Once every card is known. It is never saved, and counts for nothing."""
        if None in self.cards:
            return None
        deal = self.source or Deal(tuple(filter(None, self.cards)))
        if not self._game or (self._game.rules, self._game.deal) != (self.rules, deal):
            self._game = Game("", self.rules, deal)
        return self._game

    def next_to_enter(self, after: int | None = None) -> int | None:
        """What is face up comes first."""
        order = list(dict.fromkeys([*self.face_up, *range(DECK_SIZE)]))
        first = 0 if after is None else order.index(after) + 1
        return next((at for at in order[first:] + order[:first] if not self.cards[at]), None)

    def choices(self, index: int | None, rank: int) -> list[Card]:
        """The cards of this rank that could go here."""
        held = None if index is None else self.cards[index]
        return [card for card in (held, *self.unused) if card and card.rank == rank]

    def enter(self, index: int, rank: int | None) -> None:
        """None stands for unknown. Once a single rank is unaccounted for, it fills itself in."""
        self.source = None
        if rank is None:
            self.cards[index] = None
            return
        self.cards[index], *others = self.choices(index, rank)
        self.has_suits &= not others
        if len({card.rank for card in self.unused}) == 1:
            self.cards = [*fill_in(self.cards)]
