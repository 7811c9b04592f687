"""Bring the many spellings of a card down to letters and digits."""

import html
import re
import unicodedata

from game.rules.deck import RANK_LETTERS

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_OF_WORD = dict(zip(RANK_WORDS.split(), RANK_LETTERS, strict=True)) | {"deuce": "2"}
SUIT_WORD = "club|diamond|heart|spade"
GAP = r"(?:[^\w\n]|_)*+"
CARD_IN_WORDS = re.compile(
    rf"(?<![a-z0-9])({'|'.join(RANK_OF_WORD)}|10|[2-9atjqk]){GAP}(?:of{GAP})?"
    rf"({SUIT_WORD})s?(?![a-z])",
    re.IGNORECASE | re.ASCII,
)
JSON_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\[nrt]")
# A narrow or no-break space keeps the thousands of one number together, as a plain one does not.
THOUSANDS_SPACE = re.compile("(?<=[0-9])[\u00a0\u2009\u202f\ufffd](?=[0-9]{3})")

UNDECODED = "\ufffd"
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
SYMBOLS = str.maketrans(f"♣♧♦♢♥♡❤♠♤{UNDECODED}", "CCDDHHHSS ", INVISIBLE)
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
    text = THOUSANDS_SPACE.sub("_", text)
    # A character at a time, since normalizing a long run of accents takes quadratic time.
    text = "".join(unicodedata.normalize("NFKC", character) for character in text)
    return CARD_IN_WORDS.sub(_code, text.translate(SYMBOLS).translate(PICTURES))


def _without_huge_entities(text: str) -> str:
    """`html.unescape` raises on a character number of thousands of digits."""
    return re.sub(r"&#(?=[0-9]{8})", " ", text)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else "\n"


def _code(card: re.Match[str]) -> str:
    rank, suit = card.groups()
    return f" {RANK_OF_WORD.get(rank.lower(), rank)}{suit[0]} "
