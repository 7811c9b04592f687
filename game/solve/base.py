"""What every solver offers. Hints and solutions follow from one question: can this be won?"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random
from typing import ClassVar

from game.rules.base import Rules
from game.rules.deck import RANKS
from game.rules.position import Move, Position, Tableau


class Solver(ABC):
    """Knows the verdict of every position that can follow `start`."""

    # For each level, how many of difficulty.TRIALS games the simple player may win.
    bands: ClassVar[dict[str, range]]

    def __init__(self, rules: Rules, start: Position) -> None:
        self.rules = rules
        self.start = start

    @abstractmethod
    def can_win(self, position: Position) -> bool: ...

    def verdict(self, position: Position) -> bool | None:
        """Whether it can be won, if that is known without a search."""
        return self.can_win(position)

    def search(self, position: Position) -> Iterator[None]:
        """Very short steps, after which the verdict, hint and solution here are known at once."""
        return iter(())

    def better_solutions(self) -> Iterator[list[Move] | None]:
        """Ever better wins from the start; the last makes par. None is a chance to pause."""
        return self.shorter_solutions()

    @abstractmethod
    def shorter_solutions(self) -> Iterator[list[Move] | None]:
        """Ever shorter wins from the start; the last is the shortest. None is a chance to pause."""

    @classmethod
    @abstractmethod
    def simple_player_wins(cls, position: Position, chance: Random) -> bool:
        """One game by a player who removes cards at random, and uses the stock only if it must."""

    def hint(self, position: Position) -> Move | None:
        """A move that keeps the win. The draw is listed last, so hints never circle the stock."""
        if position.cards_left:
            for move in self.rules.legal_moves(position):
                if self.can_win(self.rules.after(position, move)):
                    return move
        return None

    def solution(self, position: Position) -> list[Move] | None:
        """Hints to the end, each checked by the rules; None if the position is lost."""
        moves = []
        while move := self.hint(position):
            position = self.rules.play(position, move)
            moves.append(move)
        return None if position.cards_left else moves

    def shortest_solution(self) -> list[Move] | None:
        found = [moves for moves in self.shorter_solutions() if moves]
        return found[-1] if found else None


def slots_by_rank(tableau: Tableau) -> dict[int, list[int]]:
    slots: dict[int, list[int]] = {rank: [] for rank in RANKS}
    for slot, card in enumerate(tableau):
        if card:
            slots[card.rank].append(slot)
    return slots
