"""Splits deal text into tokens, once. It says what each word is, and `grammar.py` what they mean.

"Pyramid deal 617 (3 passes)" is a GAME, a NAME, a NUMBER and a RULE.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.deals.deal import DEAL_PARAMETERS, Form
from game.deals.spelling import CODE_OF_WORD, RANK, SUIT, count_codes, plain_spelling
from game.rules import GAMES
from game.rules.notation import GONE
from game.text import labels


class Kind(Enum):
    LINK = auto()
    HEADING = auto()  # "Cairn Solitaire, Pyramid", which begins what the game shares
    DATE = auto()
    DAY = auto()  # with no year, as browsers spell it in a daily's label: "25 Dec", "Sept 3"
    RULE = auto()  # a house rule or a preset
    VAGUE_RULE = auto()  # about house rules, but naming none: "4 passes"
    ORDER = auto()  # about the order of the cards: "reversed"
    LABEL = auto()  # of a part: "Stock (24)", "row 2"
    GAME = auto()
    NAME = auto()  # what comes before a deal's number or date: "deal", "daily puzzle"
    NUMBER = auto()  # among cards, it is ranks
    CARD = auto()  # or several with nothing between them
    WORD = auto()


class Token(NamedTuple):
    kind: Kind
    text: str  # as typed
    value: str  # in its standard spelling: "7H" for "seven of hearts", "passes-3" for "3 passes"
    gap: str  # the spaces and punctuation before it
    after: str  # and those after it
    ordinal: int  # how many tokens come before it


NAMES: dict[str, Form] = {
    "daily puzzle": "puzzle",
    "daily challenge": "challenge",
    "daily deal": "daily",
    "daily": "daily",
    "puzzle": "puzzle",
    "challenge": "challenge",
    "deal": "deal",
    "game": "deal",
}
PART_OF_LABEL = {
    **dict.fromkeys(("waste", "discards", "discard"), "waste"),
    **dict.fromkeys(("stock", "talon", "reserve", "draw", "pile"), "stock"),
    **dict.fromkeys(("tableau", "table", "board", "peaks", *GAMES), "table"),
    "deck": "deck",
}
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"

# Chinese and Japanese leave no space before a Latin word or a number, so they are words apart.
IDEOGRAPHS = "\u2e80-\ud7ff"
# Ignoring case would change nothing here, but makes so wide a range slow to compile.
LETTER = rf"(?-i:[^\W_{IDEOGRAPHS}])"
END, END_OR_DIGIT = rf"(?!{LETTER})", rf"(?:(?=[0-9])|(?!{LETTER}))"
GAME = "(?:tri[ -]?peaks|pyramid)"
COUNT = r"[ ]?\([0-9]{1,2}(?:[ ]cards?)?\)"
LABEL_END = rf"(?:[^\w\n]*+_?(?:pile|cards))?(?:{COUNT}|{END})"
PARTS = "|".join(label for label in PART_OF_LABEL if label not in GAMES)
RANK_WORD = "|".join(word for word in CODE_OF_WORD if word.isalpha())
APART = rf"(?!{GONE})[^\w\n?]{{1,5}}"
IN_WORDS = {"1": "one", "2": "two", "3": "three"}


def _rule_pattern(spelling: str) -> str:
    """Matches a rule's name however its words are joined, and with a number as a word."""
    either = {word: f"(?:{'|'.join(pair)})" for pair in IN_WORDS.items() for word in pair}
    pieces = re.findall(r"\w+|\W+", plain_spelling(spelling).lower().strip())
    return "".join(
        either.get(piece, piece) if piece.isalnum() else f"(?:{re.escape(piece)}|[ _=-]?)"
        for piece in pieces
    )


# A rule is spelled as in a link, or as the English table shows it. The longest is tried first.
RULE_NAMES = labels.HOUSE_RULES | labels.PRESETS | labels.PRESET_NAMES
WORDS_OF_SPELLING = {
    **{word: word for word in labels.HOUSE_RULES | labels.PRESETS},
    **{name.english: words for words, name in RULE_NAMES.items()},
}
RULE_SPELLINGS = [
    (_rule_pattern(spelling), WORDS_OF_SPELLING[spelling])
    for spelling in sorted(WORDS_OF_SPELLING, key=len, reverse=True)
]
RULE = re.compile("|".join(f"({pattern})" for pattern, _ in RULE_SPELLINGS), re.IGNORECASE)

# The first that matches wins.
PATTERNS = {
    Kind.HEADING: rf"cairn\s++solitaire[,:]\s*+{GAME}{END}",
    Kind.DATE: rf"""(?: today | [0-9]{{1,2}}[ ]{MONTH}[a-z]*+[ ][0-9]{{4}}
        | [0-9]{{4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,2}}
        | [0-9]{{1,2}}[-/.][0-9]{{1,2}}[-/.][0-9]{{4}} ) {END}""",
    Kind.DAY: rf"""(?: (?<=daily,[ ]) | (?<=daily[ ]puzzle,[ ]) )
        (?: [0-9]{{1,2}}[ ]{MONTH}t? | {MONTH}t?[ ][0-9]{{1,2}} ) {END}""",
    # In "deal 3 passes-1", the 3 is not the rule's.
    Kind.RULE: rf"(?:{'|'.join(pattern for pattern, _ in RULE_SPELLINGS)})(?:'s)?{END}(?!-[0-9])",
    Kind.VAGUE_RULE: rf"""(?: {_rule_pattern("house rules")}
        | passes | (?:single|[0-9]++)[ -]pass | wrap(?:s|ping|around)? | re-?deals? ) {END}""",
    Kind.ORDER: rf"""(?: bottom | revers(?:e|ed) | backwards? | mirrored | inverted | flipped
        | upside[ -]down | right[ -]to[ -]left | (?:from|on)[ ]the[ ]right | by[ ]columns?
        | (?:last|top|next|first|base|lowest|widest)[ -](?:(?:card|row|one)[ ])?(?:first|last)
        ) {END}""",
    Kind.LABEL: rf"""{GAME} {LABEL_END} (?=["' ]*+[:=]) | {GAME} {COUNT}
        | (?: {PARTS} | rows?[ _]?[0-9]? | (?<![0-9][ ])cards? ) {LABEL_END}""",
    Kind.GAME: rf"{GAME} (?:[ ]solitaire)? {END_OR_DIGIT}",
    Kind.NAME: rf"(?:{'|'.join(map(re.escape, NAMES))}) {END_OR_DIGIT}",
    # A card whose rank and suit stand apart: "seven of hearts", "7;H", "H 7".
    Kind.CARD: rf"""(?: (?P<rank>{RANK_WORD}|{RANK}) [ _-]*+ (?:of[ _-]*+)?
            (?P<suit>club|diamond|heart|spade)s?
        | (?P<first>{RANK_WORD}|(?!0){RANK}) (?!'\w) {APART} (?P<then>{SUIT})
        | (?<!\w') (?P<suit_first>{SUIT}) {APART} (?P<rank_last>{RANK}) ) {END}""",
    Kind.WORD: rf"""(?-i:[{IDEOGRAPHS}]++) | \u2014
        | (?: (?!waste:|stock:) {LETTER} | \? | {GONE} )++""",
}
TOKEN = re.compile(
    # The lookahead passes quickly over a gap.
    r"(?=[\w?\u2014-])(?:{})".format(
        "|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in PATTERNS.items())
    ),
    re.IGNORECASE | re.VERBOSE,
)
# An address goes on in the next line if that begins with more of a query, as after a mail program.
LINE_BREAK = r"[ \t]*+\r?\n[> \t]*+"
ADDRESS = re.compile(
    rf"(?<!\S)(?=\S*?(?://|[?&]\w))\S++(?:{LINE_BREAK}(?!\?|\S*?://)(?=\S*?[=&%+])\S++)*+"
)
DEAL_IN_ADDRESS = re.compile(rf"[?&](?:amp;)?(?:{'|'.join(DEAL_PARAMETERS)})=")


def tokenize(text: str) -> list[Token]:
    found: list[tuple[Kind, str, str]] = []
    gaps = [""]
    for piece in _pieces(text):
        if isinstance(piece, str):
            gaps[-1] += piece
        else:
            found.append(piece)
            gaps.append("")
    return [Token(*each, gaps[at], gaps[at + 1], at) for at, each in enumerate(found)]


def lines_of(tokens: Iterable[Token]) -> list[list[Token]]:
    """The tokens of each line that has any."""
    lines: list[list[Token]] = []
    for token in tokens:
        if not lines or "\n" in token.gap:
            lines.append([])
        lines[-1].append(token)
    return lines


def _pieces(text: str) -> Iterator[str | tuple[Kind, str, str]]:
    """Gaps and tokens in turn. Links are taken first, since they must stay just as typed."""
    done = 0
    for address in ADDRESS.finditer(text):
        link = re.sub(LINE_BREAK, "", address[0])
        if DEAL_IN_ADDRESS.search(link):
            yield from _words(text[done : address.start()])
            yield Kind.LINK, link, link
            done = address.end()
    yield from _words(text[done:])


def _words(text: str) -> Iterator[str | tuple[Kind, str, str]]:
    text, done = plain_spelling(text), 0
    for match in TOKEN.finditer(text):
        kind, value = _meaning(match)
        yield text[done : match.start()]
        yield kind, match[0], value
        done = match.end()
    yield text[done:]


def _meaning(match: re.Match[str]) -> tuple[Kind, str]:
    kind, text = Kind[str(match.lastgroup)], match[0].lower()
    if kind is Kind.WORD:
        if re.fullmatch(r"[0-9]+\?*", text):
            return Kind.NUMBER, match[0]
        code = CODE_OF_WORD.get(text, match[0])
        return (Kind.CARD, code) if count_codes(code) else (kind, text.rstrip("?"))
    if kind is Kind.CARD:
        rank = match["rank"] or match["first"] or match["rank_last"]
        suit = match["suit"] or match["then"] or match["suit_first"]
        return kind, CODE_OF_WORD.get(rank.lower(), rank) + suit[0]
    if kind is Kind.RULE and (rule := RULE.match(match[0])):
        return kind, RULE_SPELLINGS[rule.groups().index(rule[0])][1]
    if kind in (Kind.HEADING, Kind.GAME, Kind.LABEL) and (
        word := re.search(f"{GAME}|{PARTS}", text)
    ):
        return kind, re.sub("[ -]", "", word[0])
    return kind, text
