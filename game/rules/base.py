"""What every game must say about itself, and what follows from that."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import StrEnum

from game.rules.deck import Deck
from game.rules.layout import Layout
from game.rules.position import FOUNDATION, STOCK, WASTE, Move, Pile, Position


class Outcome(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow here."""


class Rules(ABC):
    name: str  # in links, saves and commands
    title: str
    layout: Layout
    pairs: bool  # cards leave in pairs for a foundation, rather than singly for the waste
    hides_covered_cards: bool
    points_per_card: int | None = None

    @abstractmethod
    def start(self, deck: Deck) -> Position: ...

    @abstractmethod
    def partner_ranks(self, rank: int) -> tuple[int, ...]:
        """The ranks that go with this one."""

    @abstractmethod
    def legal_moves(self, position: Position) -> Iterator[Move]:
        """Every legal move: those within the tableau first, the draw last."""

    @abstractmethod
    def after(self, position: Position, move: Move) -> Position:
        """The position that a move, known to be legal, leads to."""

    def is_stuck(self, position: Position) -> bool:
        return not any(self.legal_moves(position))

    @property
    def destination(self) -> Pile:
        """Where played cards go."""
        return FOUNDATION if self.pairs else WASTE

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (STOCK, WASTE, FOUNDATION) if self.pairs else (STOCK, WASTE)

    def is_legal(self, position: Position, move: Move) -> bool:
        """Nothing is legal once the game is won."""
        return position.cards_left > 0 and move in self.legal_moves(position)

    def play(self, position: Position, move: Move) -> Position:
        if not self.is_legal(position, move):
            raise IllegalMoveError(move)
        return self.after(position, move)

    def outcome(self, position: Position) -> Outcome:
        if not position.cards_left:
            return Outcome.WON
        return Outcome.STUCK if self.is_stuck(position) else Outcome.PLAYING

    def is_face_up(self, position: Position, slot: int) -> bool:
        return not (self.hides_covered_cards and self.layout.covering(position.tableau, slot))

    def score(self, position: Position) -> int | None:
        if self.points_per_card is None:
            return None
        return self.points_per_card * (self.layout.size - position.cards_left)
