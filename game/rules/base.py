"""What every game must say about itself, and what follows from that."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property, reduce
from typing import ClassVar

from game.rules.deck import ORDERED_DECK, RANKS, Deck
from game.rules.layout import Layout
from game.rules.position import DRAW, Move, Pile, Place, Position

CLASSIC = "classic"


class Outcome(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow here."""


class Rules(ABC):
    """A game and its house rules. It is a value: equal words make equal rules."""

    name: ClassVar[str]  # in links, saves and commands
    title: ClassVar[str]
    layout: ClassVar[Layout]
    # At most one word of each group may be in force.
    house_rules: ClassVar[tuple[tuple[str, ...], ...]]
    presets: ClassVar[tuple[str, ...]]  # well-known sets of words, as `text` spells them
    scoring_word: ClassVar[str]  # the house rule under which wins differ in score
    destination: ClassVar[Pile]  # where played cards go

    piles: tuple[Pile, ...]
    playable_piles: tuple[Pile, ...] = ()  # whose top card the player can pick up
    has_runs = False  # each card played is the one that the next must fit
    rewards_runs = False  # each card of a run scores more than the one before
    pairs_cards = False  # a move can take two cards, so the first is selected
    hides_covered_cards = False
    most_resets: int | None = None  # where resets are counted
    keeps_score = False

    def __init__(self, *words: str) -> None:
        self.words = frozenset(words)
        self.text = ",".join(sorted(self.words)) or CLASSIC
        self.plays_for_score = self.scoring_word in words

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and (self.name, self.text) == (other.name, other.text)

    def __hash__(self) -> int:
        return hash((self.name, self.text))

    def __repr__(self) -> str:
        return f"{self.name} {self.text}"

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

    def distinct_moves(self, position: Position) -> list[Move]:
        """Every legal move, with each pair in one order only."""
        return list({frozenset(move): move for move in self.legal_moves(position)}.values())

    def removals(self, position: Position) -> list[Move]:
        """Every legal move but the draw."""
        return [move for move in self.legal_moves(position) if move != DRAW]

    def is_stuck(self, position: Position) -> bool:
        return not any(self.legal_moves(position))

    def reachable_parents(self, position: Position, selected: Place | None) -> list[int]:
        """The covered cards that the selected one could pair with, were the ranks right."""
        return []

    def is_legal(self, position: Position, move: Move) -> bool:
        """Whether the move can be played here. None can once the table is cleared."""
        return position.cards_left > 0 and move in self.legal_moves(position)

    def play(self, position: Position, move: Move) -> Position:
        if not self.is_legal(position, move):
            raise IllegalMoveError(move)
        return self.after(position, move)

    def play_all(self, position: Position, moves: Iterable[Move]) -> Position:
        return reduce(self.play, moves, position)

    def outcome(self, position: Position) -> Outcome:
        if not position.cards_left:
            return Outcome.WON
        return Outcome.STUCK if self.is_stuck(position) else Outcome.PLAYING

    def is_face_up(self, position: Position, slot: int) -> bool:
        return not (self.hides_covered_cards and self.layout.covering(position.tableau, slot))

    def is_available(self, position: Position, place: Place) -> bool:
        """Whether the player can pick up a card here."""
        if position.card_at(place) is None or not position.cards_left:
            return False
        if isinstance(place, int):
            return not self.layout.covering(position.tableau, place)
        return place in self.playable_piles

    @cached_property
    def partners(self) -> dict[int, tuple[int, ...]]:
        """`partner_ranks` as a table, for searches."""
        return {rank: self.partner_ranks(rank) for rank in RANKS}

    @cached_property
    def start_waste_size(self) -> int:
        return len(self.start(ORDERED_DECK).waste)

    def resets_left(self, position: Position) -> int | None:
        return None if self.most_resets is None else self.most_resets - position.resets
