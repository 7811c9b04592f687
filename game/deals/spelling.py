"""The ways to write a card.

A *code* is one place as it was typed, in capitals: "7H", "H10", "K", "12", "??" or "--".
A *notation* is a pattern that matches one code. A text keeps to one notation throughout.
"""

import json
import re
import unicodedata
from functools import lru_cache

from game.rules import DECK_SIZE, RANK_LETTERS
from game.rules.notation import GONE

Notation = re.Pattern[str]

RANK, SUIT = "(?:1[0-3]|[0-9ATJQK])", "[CDHS]"
WITH_SUIT = rf"{RANK}{SUIT}|{SUIT}{RANK}|^0$"
JOINED_RANK = "10|[0-9ATJQK]"
# Where nothing separates the cards, "??" may be one unknown card or two.
NARROW_UNKNOWN, WIDE_UNKNOWN = r"^(?:\?\?|XX)$|[?X]", r"\?\??|XX?"


def _notations(*patterns: str) -> list[Notation]:
    return [re.compile(f"{each}|{GONE}", re.IGNORECASE | re.ASCII) for each in patterns]


WITH_SUITS = _notations(f"{WITH_SUIT}|{WIDE_UNKNOWN}", f"{WITH_SUIT}|{NARROW_UNKNOWN}")
SPACED_RANKS = _notations(f"^(?:{RANK}|{WIDE_UNKNOWN})$")
JOINED_RANKS = _notations(f"{JOINED_RANK}|[?X]", f"{JOINED_RANK}|{WIDE_UNKNOWN}")

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
CODE_OF_WORD = dict(zip(RANK_WORDS.split(), RANK_LETTERS, strict=True), deuce="2", null="?")
CODE_OF_WORD["\N{EM DASH}"] = GONE  # which a phone makes of two hyphens

JSON_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nrt])+")
# A no-break space keeps the thousands of one number together, as a plain space does not.
THOUSANDS_SPACE = re.compile("(?<=[0-9])[\u00a0\u2009\u202f](?=[0-9]{3})")
# A ruled line, and the decimals that a spreadsheet gives a whole number.
DECORATION = re.compile(r"(?<![\w?-])-{3,}+(?![\w?])|(?<=[0-9])\.00?(?![\w.])")
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
# Suits, a curly apostrophe, and the two Turkish letters that a pattern would take for an i.
SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤\u2019\u0131\u0130", "CCDDHHHSS'iI", INVISIBLE)
# Unicode's playing cards: a block of 16 for each suit, with a knight between jack and queen.
PICTURES = {
    0x1F0A1 + 16 * block + offset: f" {rank}{suit} "
    for block, suit in enumerate("SHDC")
    for offset, rank in enumerate("A23456789TJ-QK")
    if rank != "-"
}


def plain_spelling(text: str) -> str:
    """The same text with letters for symbols, one kind of line end, and no decoration."""
    text = JSON_ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text)
    text = THOUSANDS_SPACE.sub("_", text)
    # A character at a time, since normalizing a long run of accents takes quadratic time.
    text = "".join(unicodedata.normalize("NFKC", character) for character in text)
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text.translate(SYMBOLS | PICTURES))
    return DECORATION.sub("", text)


def codes_of(word: str, notation: Notation) -> list[str]:
    """The cards that make up the word, or none if anything else is in it."""
    return [] if notation.sub("", word) else [code.upper() for code in notation.findall(word)]


@lru_cache(maxsize=256)
def count_codes(word: str) -> int:
    """How many cards the word is, with suits or without."""
    return len(codes_of(word, WITH_SUITS[0]) or codes_of(word, JOINED_RANKS[0]))


def notation_of(words: list[str]) -> Notation:
    """The notation that leaves the fewest letters unread, preferring one that gives a deck."""

    def misfit(notation: Notation) -> tuple[int, bool]:
        codes = [code for word in words for code in notation.findall(word)]
        return -sum(map(len, codes)), len(codes) != DECK_SIZE or GONE in codes

    is_joined = any(len(word) > 2 for word in words)
    return min(WITH_SUITS + (JOINED_RANKS if is_joined else SPACED_RANKS), key=misfit)


def fault_in(word: str, notation: Notation) -> str:
    """The text to quote as wrong: the word, or the bad card in a run with no separators."""
    if len(word) <= 4 or 2 * len(notation.sub("", word)) >= len(word):
        return word
    fault = 0
    while code := notation.match(word, fault):
        fault = code.end()
    return word[fault : fault + (2 if notation in WITH_SUITS else 1)]
