"""Bring the many spellings of a card down to letters and digits."""

import html
import re
import unicodedata

from game.rules.deck import RANK_LETTERS, SUIT_NAMES

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_OF_WORD = dict(zip(RANK_WORDS.split(), RANK_LETTERS, strict=True)) | {"deuce": "2"}
SUIT_WORD = "|".join(name.removesuffix("s") for name in SUIT_NAMES.values())
CARD_IN_WORDS = re.compile(
    rf"(?<![a-z0-9])({'|'.join(RANK_OF_WORD)}|10|[2-9atjqk])(?:[^\w\n]|_)*(?:of(?:[^\w\n]|_)*)?"
    rf"({SUIT_WORD})s?(?![a-z])",
    re.IGNORECASE | re.ASCII,
)
JSON_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\[nrt]")

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", INVISIBLE)
# Unicode's playing cards: a block of 16 for each suit, with a knight between jack and queen.
PICTURES = {
    0x1F0A1 + 16 * block + offset: f" {rank}{suit} "
    for block, suit in enumerate("SHDC")
    for offset, rank in enumerate("A23456789TJ-QK")
    if rank != "-"
}


def plain_spelling(text: str) -> str:
    """Symbols, pictures and words for cards become codes. Everything else stays as typed."""
    text = JSON_ESCAPE.sub(_unescaped, html.unescape(_without_huge_entities(text)))
    text = unicodedata.normalize("NFKC", text).translate(SYMBOLS).translate(PICTURES)
    return CARD_IN_WORDS.sub(_code, text)


def _without_huge_entities(text: str) -> str:
    """`html.unescape` raises on a character number of thousands of digits."""
    return re.sub(r"&#(?=[0-9]{8})", " ", text)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else "\n"


def _code(card: re.Match[str]) -> str:
    rank, suit = card.groups()
    return f" {RANK_OF_WORD.get(rank.lower(), rank)}{suit[0]} "
