"""What all readers of links, messages, flags and files share."""

import io
import json

from game.rules import CLASSIC, GAMES, Rules, UnknownRulesError, read_rules
from game.text.deals import NOT_HOUSE_RULES
from game.text.language import quoted


class DealError(ValueError):
    """Input that gives no deal to play or solve. The message is a sentence for the player."""


def open_text(source: io.BufferedReader) -> io.TextIOWrapper:
    """The text in a stream of bytes. Windows-1252 loses only accents, which no deal needs."""
    return io.TextIOWrapper(source, json.detect_encoding(source.peek(4)), errors="replace")


def decode(data: bytes) -> str:
    return open_text(io.BufferedReader(io.BytesIO(data))).read()


def read_house_rules(game: str, text: str) -> Rules:
    try:
        return read_rules(game, text)
    except UnknownRulesError:
        classic = GAMES[game]
        words = ", ".join([CLASSIC, *(" | ".join(group) for group in classic.house_rules)])
        refusal = NOT_HOUSE_RULES(text=quoted(text, most=40), game=classic.title, words=words)
        raise DealError(refusal) from None
