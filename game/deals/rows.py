"""Sort typed cards into table, waste and stock, by their labels and the lengths of their rows.

Below its title, every word of the text must be a card or a label. Where the order of the parts is
in doubt, the text is refused, since a wrong guess would get a confident verdict.
"""

import re
from itertools import accumulate, chain
from typing import NamedTuple

from game.deals import spelling
from game.deals.inputs import DealError
from game.deals.references import is_name_or_date
from game.deals.spelling import LABEL, Notation, codes_of, count_cards, is_prose, words_of
from game.rules import DECK_SIZE, GAMES
from game.rules.notation import GONE
from game.rules.tripeaks import TRIPEAKS
from game.text import deals as say
from game.text.language import quoted

Rows = list[list[str]]  # of codes

TABLE_SIZE, BOTTOM_ROW = TRIPEAKS.layout.size, len(TRIPEAKS.layout.rows[-1])
STOCK_SIZES = (23, 24)  # with and without a card on the waste
POSSIBLE_TOTALS = (BOTTOM_ROW, BOTTOM_ROW + 1, TABLE_SIZE, DECK_SIZE)  # outside labelled piles
LAYOUTS = [[len(row) for row in rules.layout.rows] for rules in GAMES.values()]
WIDEST_FIRST = [lengths[::-1] for lengths in LAYOUTS]
TABLE_SHAPES = [*LAYOUTS, *WIDEST_FIRST, [TABLE_SIZE], [TABLE_SIZE - BOTTOM_ROW, BOTTOM_ROW]]

PILE_NAME = re.compile(r"\b(?:stock|waste|talon|discard)\b", re.IGNORECASE)
NUMBER_FIRST = re.compile(r'^[ \t"]*+([0-9]{1,2})\b(?=.*[\w?-])', re.MULTILINE)
NUMBER_LAST = re.compile(r'[,;\t]"?([0-9]{1,2})"?$', re.MULTILINE)  # a spreadsheet's last column
END_OF_GROUP = re.compile(r"[\]/|;\t]")
ODD_SYMBOL = re.compile(r"""\.\.+|\b_|[^\w\s?,;:.|/"'()\[\]{}=-]""")


class Parts(NamedTuple):
    """The codes of each part. With no label for a pile, they are all in `table`."""

    table: list[str]
    waste: list[str]
    stock: list[str]
    is_divided: bool  # by a pile's label, or by having cards gone from the table


def find_parts(text: str) -> Parts:
    title, body = _split_title(text)
    body = _without_line_numbers(body)
    notation = _notation(words_of(LABEL.sub(" ", body)))
    parts = _rows_by_label(body, notation)
    rows = [*chain(*parts.values())]
    codes = [*chain(*rows)]
    if not codes:
        raise DealError(say.NO_CARDS())
    table = parts.pop("table", []) or _take_unlabelled_table(parts)
    is_divided = bool(parts) or GONE in codes
    if not table or _may_hide_other_pile(table, parts) or not _has_clear_shape(_lengths(table)):
        raise DealError(say.unclear_order(_lengths(rows)))
    if is_divided and len(codes) - codes.count(GONE) != DECK_SIZE:
        _refuse_overlooked_cards(title, body, notation)
    for lengths in WIDEST_FIRST:
        if _lengths(table[: len(lengths)]) == lengths:
            table[: len(lengths)] = reversed(table[: len(lengths)])
    waste, stock = ([*chain(*parts.get(pile, []))] for pile in ("waste", "stock"))
    return Parts([*chain(*table)], waste, stock, is_divided)


def _split_title(text: str) -> tuple[str, str]:
    """The title is the prose above the cards, or before a colon on their first line."""
    lines = text.split("\n")
    first = next((at for at, line in enumerate(lines) if not _is_title(line)), len(lines))
    if spelling.holds_cards("\n".join(lines[:first])):  # cards after all, each with a remark
        first = next((at for at, line in enumerate(lines) if count_cards(line)), 0)
    title, body = "\n".join(lines[:first]), "\n".join(lines[first:])
    caption, colon, rest = body.partition(":")
    has_caption = colon and "\n" not in caption and _is_title(caption) and not count_cards(caption)
    return (title, rest) if has_caption else (title, body)


def _is_title(line: str) -> bool:
    if not words_of(line) or is_name_or_date(line):
        return True
    return is_prose(line) and not PILE_NAME.search(line)


def _without_line_numbers(body: str) -> str:
    for column in (NUMBER_FIRST, NUMBER_LAST):
        numbers = [int(number) for number in column.findall(body)]
        counts_up = any(numbers == [*range(first, first + len(numbers))] for first in (0, 1))
        if counts_up and len(numbers) >= 4:
            return column.sub("", body)
    return body


def _notation(words: list[str]) -> Notation:
    """The one that leaves the fewest letters unread and, of those, one that gives a whole deck."""

    def misfit(notation: Notation) -> tuple[int, bool]:
        codes = [code for word in words for code in notation.findall(word)]
        return -sum(map(len, codes)), len(codes) != DECK_SIZE or GONE in codes

    is_joined = any(len(word) > 2 for word in words)
    ranks_alone = spelling.JOINED_RANKS if is_joined else spelling.SPACED_RANKS
    return min(spelling.WITH_SUITS + ranks_alone, key=misfit)


def _rows_by_label(body: str, notation: Notation) -> dict[str, Rows]:
    """A label holds up to the next one. What comes before the first is the table."""
    labels = list(LABEL.finditer(body))
    ends = [label.start() for label in labels] + [len(body)]
    parts = {"table": _rows(body[: ends[0]], notation)}
    for label, end in zip(labels, ends[1:], strict=True):
        rows = _rows(body[label.end() : end], notation)
        totals = [0, *accumulate(_lengths(rows))]
        # A "deck" is the stock, unless it comes first and begins with a table.
        has_table = totals[-1] >= TABLE_SIZE and len(rows[0]) not in STOCK_SIZES
        is_stock = label["stock"] or (label["deck"] and (any(parts.values()) or not has_table))
        part = "waste" if label["waste"] else "stock" if is_stock else "table"
        if parts.get(part) and (label["table"] or part != "table"):
            raise DealError(say.PART_TWICE(text=quoted(label[0])))
        if label["count"] and int(label["count"]) not in totals:
            raise DealError(say.MISCOUNTED(text=quoted(label[0]), total=totals[-1]))
        parts.setdefault(part, []).extend(rows)
    return parts


def _rows(text: str, notation: Notation) -> Rows:
    """A row is a line. Where lines show no shape, it is a group such as a list within a list."""
    lines = [codes for line in text.split("\n") if (codes := _codes(line, notation))]
    total = sum(_lengths(lines))
    if len(lines) in (1, total):
        groups = [piece for piece in END_OF_GROUP.split(text) if words_of(piece)]
        if 1 < len(groups) <= total / 3:  # with more, the marks only separate cards
            return [_codes(group, notation) for group in groups]
    return lines


def _codes(line: str, notation: Notation) -> list[str]:
    codes: list[str] = []
    for word in words_of(line):
        if not (found := codes_of(word, notation)):
            raise DealError(say.NOT_A_CARD(text=quoted(_fault_in(word, notation))))
        codes += found
    return codes


def _fault_in(word: str, notation: Notation) -> str:
    """The whole word or, if it is mostly cards with no separators, the one that is wrong."""
    if len(word) <= 4 or 2 * len(notation.sub("", word)) >= len(word):
        return word
    fault = 0
    while code := notation.match(word, fault):
        fault = code.end()
    return word[fault : fault + (2 if notation in spelling.WITH_SUITS else 1)]


def _take_unlabelled_table(piles: dict[str, Rows]) -> Rows:
    """Moves out of a pile the rows at its end that have a table's shape, if there are any."""
    for rows in piles.values():
        for lengths in (*TABLE_SHAPES, [BOTTOM_ROW]):
            if _lengths(table := rows[1:][-len(lengths) :]) == lengths:
                del rows[-len(lengths) :]
                return table
    return []


def _refuse_overlooked_cards(title: str, body: str, notation: Notation) -> None:
    """With fewer than 52 cards, no count would show that a title or a symbol had hidden some."""
    for line in title.split("\n"):
        words = [] if is_name_or_date(line) else words_of(line.replace(GONE, ""))
        if words and (codes_of(words[-1], notation) or count_cards(" ".join(words))):
            raise DealError(say.NOT_A_CARD(text=quoted(words[0])))
    if symbol := ODD_SYMBOL.search(body):
        raise DealError(say.NOT_A_CARD(text=quoted(symbol[0])))


def _may_hide_other_pile(table: Rows, piles: dict[str, Rows]) -> bool:
    """Whether only one pile is labelled, and a later row of it may be the other pile."""
    stock = _lengths(piles.get("stock", []))
    is_whole_deal = sum(stock) == max(STOCK_SIZES) and GONE not in chain(*table)
    # Two unequal rows may be a stock and a waste, so it takes three of those to show wrapping.
    is_wrapped = is_whole_deal and (len(stock) > 2 or len(set(stock)) == 1) and _is_wrapped(stock)
    return len(piles) == 1 and any(len(rows) > 1 for rows in piles.values()) and not is_wrapped


def _has_clear_shape(lengths: list[int]) -> bool:
    """Cards that are too many or too few pass, since counting them gives a better message."""
    if sum(lengths) not in POSSIBLE_TOTALS or lengths == [BOTTOM_ROW, 1]:
        return True
    if lengths[-1] == 1 < max(lengths) and sum(lengths) != TABLE_SIZE:
        return False  # the lone card may be the stock's last, or the waste's
    return any(lengths[: len(shape)] == shape for shape in TABLE_SHAPES) or _is_wrapped(lengths)


def _is_wrapped(lengths: list[int]) -> bool:
    """Whether they are one list that was cut into lines of about the same length."""
    longest = max(lengths[:-1] or lengths)
    return lengths[-1] <= longest and all(5 * each >= 4 * longest for each in lengths[:-1])


def _lengths(rows: Rows) -> list[int]:
    return [len(row) for row in rows]
