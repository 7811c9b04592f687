"""What all readers of links, messages, flags and files share."""

import json

from game.rules import CLASSIC, GAMES, Rules, UnknownRulesError, read_rules
from game.text.deals import NOT_HOUSE_RULES
from game.text.language import quoted


class DealError(ValueError):
    """Input that gives no deal to play or solve. The message is a sentence for the player."""


def decode(data: bytes) -> str:
    """Windows-1252 loses only its accents and punctuation, and no deal is spelled with those."""
    return data.decode(json.detect_encoding(data), errors="replace")


def read_house_rules(game: str, text: str) -> Rules:
    try:
        return read_rules(game, text)
    except UnknownRulesError:
        classic = GAMES[game]
        words = ", ".join([CLASSIC, *(" | ".join(group) for group in classic.house_rules)])
        refusal = NOT_HOUSE_RULES(text=quoted(text, most=40), game=classic.title, words=words)
        raise DealError(refusal) from None
