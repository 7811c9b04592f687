"""Small pieces that the other sentences are built from."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.deck import ACE, Card, rank_name
from game.rules.position import DRAW, Move, Place, Position


class Message(NamedTuple):
    text: str
    spoken: str = ""  # added for screen readers: what the eye gets from the table


def sentences(*parts: str) -> str:
    return " ".join(part[0].upper() + part[1:] for part in parts if part)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(cards: Iterable[Card]) -> str:
    return " and ".join(card.name for card in cards)


def partners(rules: Rules, card: Card) -> str:
    """Such as "an 8 or 10"."""
    ranks = rules.partner_ranks(card.rank)
    article = "an" if ranks[0] in (ACE, 8) else "a"
    return f"{article} {' or '.join(map(rank_name, ranks))}"


def whereabouts(rules: Rules, place: Place) -> str:
    if not isinstance(place, int):
        return place.value
    row = rules.layout.spots[place].row
    return f"row {row + 1}, card {rules.layout.rows[row].index(place) + 1}"


def instruction(rules: Rules, position: Position, move: Move) -> str:
    """Such as "pair 6 of clubs with 7 of spades"."""
    if move == DRAW:
        return "draw from the stock" if position.stock else "reset the stock"
    first, *second = position.cards_at(move)
    if second:
        return f"pair {first.name} with {second[0].name}"
    return f"{'remove' if bool(rules.playable_piles) else 'play'} {first.name}"


def doing(rules: Rules, position: Position, move: Move) -> str:
    """Such as "pairing 6 of clubs with 7 of spades"."""
    verb, rest = instruction(rules, position, move).split(" ", 1)
    return f"{'resett' if verb == 'reset' else verb.removesuffix('e')}ing {rest}"
