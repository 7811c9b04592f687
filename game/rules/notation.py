"""Moves and positions as text, for saves, links and the command line."""

from collections.abc import Container, Iterable

from game.rules.base import IllegalMoveError, Rules
from game.rules.deck import CARDS, Card, deck_text
from game.rules.position import DRAW, Move, Place, Position

GONE = "--"


class MalformedMoveError(ValueError):
    """Text that is no move in any position."""


class IllegalPositionError(ValueError):
    """Cards that no game could have left like this."""


def position_text(position: Position, unknown: Container[Card] = ()) -> str:
    """For example "7H 2C KD -- ... -- Waste: 8C Stock: 3D JS". An empty pile is left out."""

    def codes(cards: Iterable[Card | None]) -> list[str]:
        return [GONE if not card else "??" if card in unknown else card.code for card in cards]

    parts = codes(position.tableau)
    for label, pile in (("Waste:", position.waste), ("Stock:", position.stock)):
        parts += [label, *codes(pile)] if pile else []
    return " ".join(parts)


def parse_position(rules: Rules, text: str) -> Position:
    """The reverse of `position_text`. What people type goes through game/deals/reader.py."""
    rest, _, stock = text.partition("Stock:")
    slots, _, waste = (part.split() for part in rest.partition("Waste:"))
    codes = [code for code in slots if code != GONE] + waste + stock.split()
    if len(slots) != rules.layout.size or len(CARDS.keys() & codes) != len(codes):
        raise IllegalPositionError(text)
    position = Position(
        tableau=tuple(CARDS.get(code) for code in slots),
        stock=tuple(CARDS[code] for code in stock.split()),
        waste=tuple(CARDS[code] for code in waste),
    )
    lacks_waste = rules.start_waste_size and not waste
    if not position.cards_left or lacks_waste or rules.layout.undermined(position.tableau):
        raise IllegalPositionError(text)
    return position


def move_text(position: Position, move: Move) -> str:
    """For example draw, reset, KD or 6C+7S."""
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
