"""Moves as text, for saves and the command line: draw, reset, KD, 6C+7S."""

from collections.abc import Iterable

from game.rules.base import IllegalMoveError, Rules
from game.rules.deck import CARDS, deck_text
from game.rules.position import DRAW, Move, Place, Position


class MalformedMoveError(ValueError):
    """Text that is no move in any position."""


def move_text(position: Position, move: Move) -> str:
    if move == DRAW:
        return "draw" if position.stock else "reset"
    return deck_text(position.cards_at(move), "+")


def parse_move(rules: Rules, position: Position, text: str) -> Move:
    """The places that the text names. Whether they make a move is for the rules to say."""
    if text in ("draw", "reset"):
        if text != move_text(position, DRAW):
            raise IllegalMoveError(text)
        return DRAW
    return tuple(_place_of(rules, position, code) for code in text.split("+"))


def _place_of(rules: Rules, position: Position, code: str) -> Place:
    if code not in CARDS:
        raise MalformedMoveError(code)
    card = CARDS[code]
    for pile in rules.playable_piles:
        if card == position.card_at(pile):
            return pile
    if card not in position.tableau:
        raise IllegalMoveError(code)
    return position.tableau.index(card)


def line_text(rules: Rules, position: Position, moves: Iterable[Move]) -> list[str]:
    """The text of each move in a line, which is checked against the rules on the way."""
    texts = []
    for move in moves:
        texts.append(move_text(position, move))
        position = rules.play(position, move)
    return texts
