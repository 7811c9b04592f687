"""The words of deal text: the ways to write a card, the labels, and how to tell prose from both.

A *code* is one place as it was typed, in capitals: "7H", "H10", "K", "12", "??" or "--".
A *notation* is a pattern that matches one code. A text keeps to one notation throughout.
"""

import json
import re
import unicodedata

from game.rules import RANK_LETTERS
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

WORD = re.compile(rf"(?:[^\W_]|\?|{GONE})+")
# A word of any language. Chinese and Japanese need no second letter, and no space before a number.
PROSE_WORD = re.compile(r"[^\W\d]{2,}\d*\?*|\w*?[\u2e80-\ud7ff].*")
CARDS_OR_ENGLISH = re.compile("a|[Aa][dhst]")
MOST_CARDS_IN_PROSE, MOST_NUMBERS_PER_WORD = 9, 8
# "Stock", "draw pile (23 cards)", "row 2". One that matches no named group heads part of the table.
LABEL = re.compile(
    r"""(?:(?<![^\W_])|(?=waste:|stock:))
    (?: (?P<waste> waste | discards? )
      | (?P<stock> stock | talon | reserve | draw | pile )
      | (?P<deck> deck )
      | (?P<table> pyramid | (?:tri[ -]?)?peaks | table(?:au)? | board )
      | rows?[ _]?[0-9]? | deal | (?<![0-9][ ]) cards? )
    (?: [^\w\n]*+ _? (?:pile|cards) )?
    (?: [ ]?\( (?P<count>[0-9]{1,2}) (?:[ ]cards?)? \) | (?![^\W_]) )""",
    re.IGNORECASE | re.VERBOSE,
)

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
CODE_OF_WORD = dict(zip(RANK_WORDS.split(), RANK_LETTERS, strict=True), deuce="2", null="?")
CARD_IN_WORDS = re.compile(
    rf"(?<![a-z0-9])({'|'.join(CODE_OF_WORD)}|{RANK})[ _-]*+(?:of[ _-]*+)?"
    r"(club|diamond|heart|spade)s?(?![a-z])",
    re.IGNORECASE | re.ASCII,
)
SPACED_CARD = re.compile(rf"(?<!\S)(?:(?!0){RANK} {SUIT}|{SUIT} {RANK})(?!\S)", re.IGNORECASE)
JSON_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nrt])+")
# A no-break space keeps the thousands of one number together, as a plain space does not.
THOUSANDS_SPACE = re.compile("(?<=[0-9])[\u00a0\u2009\u202f](?=[0-9]{3})")
# A ruled line, and the decimals that a spreadsheet gives a whole number.
DECORATION = re.compile(r"(?<![\w?-])-{3,}+(?![\w?])|(?<=[0-9])\.00?(?![\w.])")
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
    """Turns symbols and names of cards into codes, and leaves other words as typed."""
    text = JSON_ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text)
    text = THOUSANDS_SPACE.sub("_", text)
    text = text.replace("\N{EM DASH}", f" {GONE} ")  # which a phone makes of two hyphens
    # A character at a time, since normalizing a long run of accents takes quadratic time.
    text = "".join(unicodedata.normalize("NFKC", character) for character in text)
    text = DECORATION.sub("", "\n".join(text.translate(SYMBOLS | PICTURES).splitlines()))
    return CARD_IN_WORDS.sub(lambda card: f" {_code(card[1])}{card[2][0]} ", text)


def words_of(text: str) -> list[str]:
    """With "queen" as "Q", and a rank and a suit that stand apart as one word."""
    spaced = " ".join(map(_code, WORD.findall(text)))
    return SPACED_CARD.sub(lambda card: card[0].replace(" ", ""), spaced).split()


def codes_of(word: str, notation: Notation) -> list[str]:
    """The cards that make up the word, or none if anything else is in it."""
    return [] if notation.sub("", word) else [code.upper() for code in notation.findall(word)]


def count_cards(text: str) -> int:
    """In any notation, leaving out what may as well be a number or an English word."""
    return sum(
        len(_any_codes(word))
        for word in words_of(text)
        if not (word.isdigit() or CARDS_OR_ENGLISH.fullmatch(word))
    )


def holds_cards(text: str) -> bool:
    """Whether it has more cards than any prose would mention."""
    return count_cards(text) > MOST_CARDS_IN_PROSE


def is_prose(line: str) -> bool:
    """Whether its ordinary words are at least as many as its cards, and not lost among numbers."""
    words = words_of(LABEL.sub(" ", line))
    numbers = sum(map(str.isdigit, words))
    ordinary = [word for word in words if PROSE_WORD.fullmatch(word) and not _any_codes(word)]
    ordinary += re.findall(r"\b[Dd]eal\b(?!\W*[:=])", line)  # a label only before a colon
    return len(ordinary) >= max(1, count_cards(line), numbers / MOST_NUMBERS_PER_WORD)


def _any_codes(word: str) -> list[str]:
    return codes_of(word, WITH_SUITS[0]) or codes_of(word, JOINED_RANKS[0])


def _code(word: str) -> str:
    return CODE_OF_WORD.get(word.lower(), word)
