"""Sorts typed cards into table, waste and stock, by their labels and the lengths of their rows.

Below its title, every word of the text must be a card or a label. Where the order of the parts is
in doubt, the text is refused, since a wrong guess would get a confident verdict.
"""

import re
from collections import Counter
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from game.deals.inputs import DealError
from game.deals.prose import count_cards, without_marks
from game.deals.references import find_references
from game.deals.spelling import Notation, codes_of, fault_in, notation_of
from game.deals.tokens import PART_OF_LABEL, Kind, Token, lines_of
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

BOTTOM_ROW_AND_STOCK = ([BOTTOM_ROW, 24], [BOTTOM_ROW, 1, 23])
# After this many cards a part may end, so that even one wider space there is taken as meant.
PART_ENDS = {1, BOTTOM_ROW, TABLE_SIZE - BOTTOM_ROW, *STOCK_SIZES, TABLE_SIZE}
MOST_STRAY_SPACES = 2

ODD_SYMBOL = re.compile(r"""\.\.+|_|[^\w\s?,;:.|/"'()\[\]{}=-]""")


class Parts(NamedTuple):
    """The codes of each part. With no label for a pile, they are all in `table`."""

    table: list[str]
    waste: list[str]
    stock: list[str]
    is_divided: bool  # by a pile's label, or by having cards gone from the table


def find_parts(title: list[Token], cards: list[Token]) -> Parts:
    cards = _without_line_numbers(cards)
    notation = notation_of(
        [
            token.value if token.kind is Kind.CARD else token.text
            for token in cards
            if not _is_label(token)
        ]
    )
    parts = _rows_by_label(cards, notation)
    rows = [*chain(*parts.values())]
    codes = [*chain(*rows)]
    if not codes:
        raise DealError(say.NO_CARDS())
    table = parts.pop("table", []) or _take_unlabelled_table(parts)
    if not parts and _lengths(table) in BOTTOM_ROW_AND_STOCK:
        table, parts["stock"] = table[:1], [[*chain(*table[1:])]]
    is_divided = bool(parts) or GONE in codes
    if not table or _may_hide_other_pile(table, parts) or not _has_clear_shape(_lengths(table)):
        raise DealError(say.unclear_order(_lengths(rows)))
    if is_divided and len(codes) - codes.count(GONE) != DECK_SIZE:
        _refuse_overlooked_cards(title, cards, notation)
    for lengths in WIDEST_FIRST:
        if _lengths(table[: len(lengths)]) == lengths:
            table[: len(lengths)] = reversed(table[: len(lengths)])
    waste, stock = ([*chain(*parts.get(pile, []))] for pile in ("waste", "stock"))
    return Parts([*chain(*table)], waste, stock, is_divided)


def _is_label(token: Token) -> bool:
    return token.kind in (Kind.LABEL, Kind.GAME) or token.value == "deal"


def _without_line_numbers(tokens: list[Token]) -> list[Token]:
    """Leaves out a first column, or a spreadsheet's last, that counts up from 0 or 1."""
    lines = [line for line in lines_of(tokens) if len(line) > 1]
    firsts = [line[0] for line in lines]
    lasts = [line[-1] for line in lines if re.fullmatch(r'"?[,;\t]"?', line[-1].gap)]
    for column in (firsts, lasts):
        numbers = [token for token in column if re.fullmatch("[0-9]{1,2}", token.text)]
        values = [int(token.text) for token in numbers]
        if len(values) >= 4 and values[0] <= 1 and values == [*range(values[0], values[-1] + 1)]:
            dropped = {token.ordinal: token for token in numbers}
            return [
                token._replace(gap="\n") if token.ordinal - 1 in dropped else token
                for token in tokens
                if token.ordinal not in dropped
            ]
    return tokens


def _rows_by_label(tokens: list[Token], notation: Notation) -> dict[str, Rows]:
    """The rows of each part. A label holds up to the next, and before the first is the table."""
    starts = [at for at, token in enumerate(tokens) if _is_label(token)]
    ends = [*starts, len(tokens)]
    parts = {"table": _rows(tokens[: ends[0]], notation)}
    for start, end in zip(starts, ends[1:], strict=True):
        label, rows = tokens[start], _rows(tokens[start + 1 : end], notation)
        totals = [0, *accumulate(_lengths(rows))]
        named = PART_OF_LABEL.get(label.value)  # None for "Row 2" or "Cards", which may repeat
        part = named or "table"
        if part == "deck":  # the stock, unless it comes first and begins with a table
            has_table = totals[-1] >= TABLE_SIZE and len(rows[0]) not in STOCK_SIZES
            part = "table" if has_table and not any(parts.values()) else "stock"
        if named and parts.get(part):
            raise DealError(say.PART_TWICE(text=quoted(label.text)))
        if (count := re.search(r"\(([0-9]+)", label.text)) and int(count[1]) not in totals:
            raise DealError(say.MISCOUNTED(text=quoted(label.text), total=totals[-1]))
        parts.setdefault(part, []).extend(rows)
    return parts


def _rows(tokens: list[Token], notation: Notation) -> Rows:
    """A row is a line, or a group within a line that is long enough to be a whole part."""
    lines = lines_of(tokens)
    rows = [[code for token in line for code in _codes(token, notation)] for line in lines]
    if len(rows) in (1, sum(_lengths(rows))):  # one line, or one column
        return _groups(tokens, notation)
    return [
        group
        for line, row in zip(lines, rows, strict=True)
        for group in (_groups(line, notation) if len(row) >= min(STOCK_SIZES) else [row])
    ]


def _groups(tokens: list[Token], notation: Notation) -> Rows:
    """Cuts a list of cards wherever the gap between two is not the usual one."""
    codes: list[str] = []
    gaps: list[str] = []  # before each code
    for token in tokens:
        found = _codes(token, notation)
        codes += found
        gaps += [re.sub("[\"']", "", token.gap), *[""] * (len(found) - 1)]
    usual = Counter(gaps[1:]).most_common(1)[0][0] if gaps[1:] else ""
    cuts = [at for at, gap in enumerate(gaps) if at and gap != usual]
    if usual:
        is_spacing = all(gaps[at].strip() == usual.strip() for at in cuts)
        is_stray = len(cuts) <= MOST_STRAY_SPACES and PART_ENDS.isdisjoint(cuts)
        if is_spacing and (is_stray or _is_aligned(tokens)):
            cuts = []
    if len(cuts) + 1 > len(codes) / 3:  # with so many, the marks only separate cards
        cuts = []
    return [codes[start:end] for start, end in pairwise([0, *cuts, len(codes)]) if codes]


def _is_aligned(tokens: list[Token]) -> bool:
    """Whether the spaces differ only to give "10H" and "7H" the same width."""
    to_the_right = {len(token.gap + token.text) for token in tokens[1:]}
    to_the_left = {len(token.text + token.after) for token in tokens[:-1]}
    return 1 in (len(to_the_right), len(to_the_left))


def _codes(token: Token, notation: Notation) -> list[str]:
    if token.kind in (Kind.CARD, Kind.NUMBER) and (codes := codes_of(token.value, notation)):
        return codes
    is_phrase = token.kind not in (Kind.CARD, Kind.NUMBER, Kind.WORD)
    fault = token.text if is_phrase else fault_in(token.text, notation)
    raise DealError(say.NOT_A_CARD(text=quoted(fault)))


def _take_unlabelled_table(piles: dict[str, Rows]) -> Rows:
    """Moves out of a pile the rows at its end that have a table's shape, if there are any."""
    for rows in piles.values():
        for lengths in (*TABLE_SHAPES, [BOTTOM_ROW]):
            if _lengths(table := rows[1:][-len(lengths) :]) == lengths:
                del rows[-len(lengths) :]
                return table
    return []


def _refuse_overlooked_cards(title: list[Token], cards: list[Token], notation: Notation) -> None:
    """Refuses a title or a symbol that may hide cards, which under 52 no count would show."""
    for line in lines_of(without_marks(title)):
        ends_in_card = codes_of(line[-1].value, notation) and line[-1] not in find_references(line)
        if ends_in_card or count_cards(line):
            raise DealError(say.NOT_A_CARD(text=quoted(line[0].text)))
    if symbol := ODD_SYMBOL.search(" ".join(token.after for token in cards)):
        raise DealError(say.NOT_A_CARD(text=quoted(symbol[0])))


def _may_hide_other_pile(table: Rows, piles: dict[str, Rows]) -> bool:
    """Whether only one pile is labelled, and a later row of it may be the other pile."""
    stock = _lengths(piles.get("stock", []))
    is_whole_deal = sum(stock) == max(STOCK_SIZES) and GONE not in chain(*table)
    # Two unequal rows may be a stock and a waste, so it takes three of those to show wrapping.
    is_wrapped = is_whole_deal and (len(stock) > 2 or len(set(stock)) == 1) and _is_wrapped(stock)
    return len(piles) == 1 and any(len(rows) > 1 for rows in piles.values()) and not is_wrapped


def _has_clear_shape(lengths: list[int]) -> bool:
    """Whether the rows can be read only one way.

    Too many or too few cards pass here, since counting them gives a better message.
    """
    if sum(lengths) not in POSSIBLE_TOTALS or lengths == [BOTTOM_ROW, 1]:
        return True
    if lengths[-1] == 1 < max(lengths) and sum(lengths) != TABLE_SIZE:
        return False  # the lone card may be the stock's last, or the waste's
    return any(lengths[: len(shape)] == shape for shape in TABLE_SHAPES) or _is_wrapped(lengths)


def _is_wrapped(lengths: list[int]) -> bool:
    """Whether they are one list that was cut into lines, each within a fifth of the longest."""
    longest = max(lengths[:-1] or lengths)
    return lengths[-1] <= longest and all(5 * each >= 4 * longest for each in lengths[:-1])


def _lengths(rows: Rows) -> list[int]:
    return [len(row) for row in rows]
