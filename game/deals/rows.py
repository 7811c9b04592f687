"""Find the cards among the titles, labels and numbering of typed lines."""

import re
from typing import NamedTuple

from game.deals.spelling import RANK_OF_WORD

RANK, SUIT, UNKNOWN = "(?:10|[2-9ATJQK])", "[CDHS]", r"\?\??|XX?"
# A notation matches one card's code.
WHOLE_CARDS = re.compile(f"{RANK}{SUIT}|{SUIT}{RANK}", re.IGNORECASE | re.ASCII)
WITH_SUITS = re.compile(f"{WHOLE_CARDS.pattern}|{UNKNOWN}|^0$", re.IGNORECASE | re.ASCII)
RANKS_ALONE = re.compile(f"{RANK}|{UNKNOWN}|0", re.IGNORECASE | re.ASCII)
Notation = re.Pattern[str]

TOKEN = re.compile(r"(?:[^\W_]|\?)+")
WORD = re.compile(r"[^\W\d]{3,}\?*")
SPACED_CARD = re.compile(rf"\b({RANK}) ({SUIT})\b", re.IGNORECASE)
LIST_NUMBER = re.compile(r"\A\s*[0-9]+[.):]\s(?!\s*[CDHS]\b)", re.IGNORECASE)
DECIMAL_ZEROS = re.compile(r"(?<=[0-9])\.00?(?![\w.])")  # a spreadsheet may write 7 as 7.0
COUNTS = ("23", "24", "28", "52")  # of the stock, the tableau or the deck

# Labelled parts may come in any order. They are read tableau first, then waste, then stock.
TABLEAU, WASTE, STOCK = range(3)
PARTS = {
    **dict.fromkeys(("pyramid", "peaks", "tripeaks", "tableau", "board", "row"), TABLEAU),
    **dict.fromkeys(("waste", "discard"), WASTE),
    **dict.fromkeys(("stock", "talon", "reserve", "draw", "deck"), STOCK),
}
LABELS = {*PARTS, "pile", "cards", "card", "deal"}


class Row(NamedTuple):
    part: int
    codes: list[str]


class Rows:
    """What some lines hold, if they are written in this notation."""

    def __init__(self, lines: list[str], notation: Notation) -> None:
        self.notation = notation
        self.strays: list[str] = []  # whatever else stood among the cards
        self._rows: list[Row] = []
        self._part = TABLEAU
        self._has_count_line = False
        for line in lines:
            self._read_line(LIST_NUMBER.sub("", DECIMAL_ZEROS.sub("", line)))
        in_order = sorted(self._rows, key=lambda row: row.part)
        # Text wrapped by an editor can break in the middle of a card.
        unwrapped = _codes("".join(TOKEN.findall(" ".join(lines))), WHOLE_CARDS)
        if unwrapped and notation is WITH_SUITS:
            self.codes, self.strays = unwrapped, []
        else:
            self.codes = [code for row in in_order for code in row.codes]

    @property
    def is_upside_down(self) -> bool:
        lengths = [len(row.codes) for row in self._rows]
        return lengths[:7] == [7, 6, 5, 4, 3, 2, 1] or lengths[:4] == [10, 9, 6, 3]

    @property
    def may_begin_with_stock(self) -> bool:
        """As other solvers have it: a count, the stock, the waste, and the tableau last."""
        is_labelled = any(row.part != TABLEAU for row in self._rows)
        is_stock_sized = any(len(row.codes) in (23, 24) for row in self._rows[:1])
        return not is_labelled and (self._has_count_line or is_stock_sized)

    def _read_line(self, line: str) -> None:
        tokens = TOKEN.findall(line)
        if not self._rows and len(tokens) == 1 and tokens[0] in COUNTS:
            self._has_count_line = True
        elif self.notation is WITH_SUITS and (codes := _codes("".join(tokens), WHOLE_CARDS)):
            self._add(codes)  # however they are spaced: "7 H", "H 7"
        elif not self._is_title(tokens := self._without_caption(line)):
            self._read_tokens(tokens)

    def _read_tokens(self, tokens: list[str]) -> None:
        codes: list[str] = []
        for token in tokens:
            word = token.lower()
            if word in PARTS:
                self._add(codes)
                codes = []
                # Until some cards have been read, a "deck" is the whole deal.
                self._part = TABLEAU if word == "deck" and not self._rows else PARTS[word]
            elif found := _codes(token, self.notation):
                codes += found
            elif word not in LABELS:
                self.strays.append(token)
        self._add(codes)

    def _add(self, codes: list[str]) -> None:
        if codes:
            self._rows.append(Row(self._part, codes))

    def _without_caption(self, line: str) -> list[str]:
        """The line's tokens, less "As dealt on Tuesday:", or the number of "Row 2:"."""
        caption, colon, rest = line.partition(":")
        tokens = TOKEN.findall(caption)
        is_numbered_label = len(tokens) == 2 and tokens[0].lower() in LABELS and tokens[1].isdigit()
        if is_numbered_label and (colon or tokens[0].lower() == "deal"):
            tokens.pop()
        elif colon and self._is_title(tokens):
            tokens = [token for token in tokens if token.lower() in PARTS][-1:]
        return SPACED_CARD.sub(r"\1\2", " ".join(tokens + TOKEN.findall(rest))).split()

    def _is_title(self, tokens: list[str]) -> bool:
        """Prose, in which "as", "ad" and "a" are words rather than aces."""
        words = cards = 0
        for token in tokens:
            codes = _codes(token, self.notation)
            cards += sum(map(is_lettered, codes))
            words += not codes and token.lower() not in LABELS and bool(WORD.fullmatch(token))
        return words > 0 and cards <= words + 1


def is_lettered(code: str) -> bool:
    """Whether it is a known card that cannot be taken for part of a number."""
    return bool(code.strip("0123456789?X"))


def _codes(token: str, notation: Notation) -> list[str]:
    """The codes of an unbroken run of cards; none if anything else is in it."""
    token = RANK_OF_WORD.get(token.lower(), token)
    codes = notation.findall(token)
    return [code.upper() for code in codes] if sum(map(len, codes)) == len(token) else []
