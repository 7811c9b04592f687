"""The cards of a game elsewhere, as far as the player has entered them for Solve."""

from contextlib import suppress

from game.deals.deal import Deal, Origin
from game.deals.unknown import face_up_cards, fill_in, unused
from game.play.game import Game
from game.play.history import History
from game.rules.base import Rules
from game.rules.deck import DECK_SIZE, ORDERED_DECK, RANK_LETTERS, Card

# "1" is no key, so that typing "10" gives one ten.
RANK_KEYS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, start=1)} | {"0": 10}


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
    def order(self) -> list[int]:
        """In which the cards are entered: those that are face up come first."""
        return list(dict.fromkeys([*self.face_up, *range(DECK_SIZE)]))

    @property
    def learns_as_it_goes(self) -> bool:
        """Otherwise the stock can be read off before the first move, and has to be."""
        return self.rules.has_runs

    @property
    def can_be_led(self) -> bool:
        is_faced = all(self.cards[index] for index in self.face_up)
        return self.learns_as_it_goes and is_faced and bool(self.unused or self.followed)

    @property
    def game(self) -> Game | None:
        """Once every card is known. It is never saved, and counts for nothing."""
        if None in self.cards:
            return None
        deal = self.source or Deal(tuple(filter(None, self.cards)))
        if not self._game or (self._game.rules, self._game.deal) != (self.rules, deal):
            self._game = Game("", self.rules, deal)
        return self._game

    def history(self) -> History:
        """The moves that were followed, as far as the known cards bear them out."""
        history = History(self.rules, self.rules.start(fill_in(self.cards)))
        unknown = set(self.unused)
        with suppress(ValueError):
            for text in self.followed:
                if unknown.intersection(face_up_cards(self.rules, history.position)):
                    break
                history.play_texts([text])
        return history

    def choose_rules(self, rules: Rules) -> None:
        """The cards stay, but are a daily deal only under the rules that they came with."""
        self.rules = rules
        self.source = self.source and self.source._replace(origin=Origin.CHOSEN, day=None)
        self.followed = self.history().texts if self.learns_as_it_goes else []

    def next_to_enter(self, after: int | None = None) -> int | None:
        order = self.order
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
        else:
            self.cards[index], *others = self.choices(index, rank)
            self.has_suits &= not others
        if rank and len({card.rank for card in self.unused}) == 1:
            self.has_suits &= len(self.unused) == 1
            self.cards = [*fill_in(self.cards)]
        self.followed = self.history().texts
