"""From typed lines to 52 places, each with a card or unknown.

It is generous about spelling and surroundings, and strict about the result: at most four of a
rank, and nothing among the cards that looks like a mistyped one.
"""

import re
from collections import Counter
from typing import NamedTuple

from game.deals.errors import DealError
from game.deals.rows import RANKS_ALONE, SUIT, WITH_SUITS, Rows, is_lettered
from game.deals.unknown import fill_in, unused
from game.rules.deck import CARDS, DECK_SIZE, RANK_LETTERS, RANKS, SUITS, Card
from game.text import deals as say
from game.text.cards import rank_name
from game.text.language import quoted, sentences

EACH_RANK = len(SUITS)
NO_SUIT = ""
CARD_OF_CODE = {
    **CARDS,
    **{code[::-1]: card for code, card in CARDS.items()},
    **{letter: Card(rank, NO_SUIT) for rank, letter in zip(RANKS, RANK_LETTERS, strict=True)},
}
SLIP = re.compile(rf".*\?.*|[0-9]{{1,2}}[^0-9]|{SUIT}[0-9]{{1,2}}|JOKERS?", re.IGNORECASE)

Cards = tuple[Card | None, ...]


class Typed(NamedTuple):
    cards: Cards
    has_suits: bool
    note: str


def find_rows(lines: list[str]) -> Rows:
    """In whichever notation finds more cards."""
    readings = Rows(lines, WITH_SUITS), Rows(lines, RANKS_ALONE)
    return max(readings, key=_cards_found)


def _cards_found(rows: Rows) -> tuple[int, int]:
    """One slip makes a stray of a whole unspaced deal, so strays settle a tie."""
    in_strays = "".join(rows.notation.findall(" ".join(rows.strays)))
    return sum(map(is_lettered, rows.codes)), len(in_strays)


def read_cards(rows: Rows) -> Typed:
    if rows.is_upside_down:
        raise DealError(say.UPSIDE_DOWN())
    typed = _cards(rows)
    _check(typed, rows)
    cards = _with_distinct_suits(typed)
    has_suits = cards == typed
    notes = [say.ORDER_UNCLEAR()] if rows.may_begin_with_stock else []
    if rows.notation is WITH_SUITS and not has_suits:
        notes.append(say.SUITS_CHANGED())
    left = unused(cards)
    if len({card.rank for card in left}) == 1:
        cards = fill_in(cards)
        has_suits = has_suits and len(left) == 1
        notes.append(say.FILLED_IN(rank=rank_name(left[0].rank)))
    return Typed(cards, has_suits, sentences(*notes))


def _cards(rows: Rows) -> Cards:
    codes = [code.replace("10", "T") for code in rows.codes]
    if rows.notation is RANKS_ALONE and "0" in codes:
        if codes.count("0") != EACH_RANK or "T" in codes:
            raise DealError(say.UNCLEAR_ZERO())
        codes = [code.replace("0", "T") for code in codes]
    if sum(code in CARD_OF_CODE for code in codes) == DECK_SIZE:
        # Beside a whole deck, these are a spreadsheet's other columns.
        codes = [code for code in codes if code not in ("0", "X")]
    # "??" is one unknown card or two: whichever comes nearer to a whole deck.
    singly = [mark for code in codes for mark in ((code,) if code in CARD_OF_CODE else code)]
    nearest = min(codes, singly, key=lambda each: abs(len(each) - DECK_SIZE))
    return tuple(CARD_OF_CODE.get(code) for code in nearest)


def _check(cards: Cards, rows: Rows) -> None:
    ranks = Counter(card.rank for card in cards if card)
    is_deck = len(cards) == DECK_SIZE and max(ranks.values(), default=0) <= EACH_RANK
    slips = [stray for stray in rows.strays if SLIP.fullmatch(stray)]
    if len(cards) < DECK_SIZE:
        # Among cards with suits, a number or a lone letter is only numbering or another column.
        is_ranks = rows.notation is RANKS_ALONE
        slips += [each for each in rows.strays if is_ranks or not (each.isdigit() or len(each) < 2)]
    if slips:
        raise DealError(say.NOT_A_CARD(text=quoted(_first_fault(slips[0], rows))))
    if not cards:
        raise DealError(say.NO_CARDS())
    if not is_deck:
        raise DealError(say.wrong_cards(len(cards), _faults(cards)))


def _faults(cards: Cards) -> list[str]:
    """By card where the suits look meant, and by rank otherwise."""
    counts = Counter(card for card in cards if card)
    is_all_known = None not in cards
    if all(card.suit for card in counts) and 2 * len(counts) >= counts.total():
        repeated = {card: times for card, times in counts.items() if times > 1}
        return say.card_faults(repeated, unused(cards) if is_all_known else [])
    ranks = Counter(card.rank for card in counts.elements())
    allowed = range(EACH_RANK if is_all_known else 0, EACH_RANK + 1)
    return say.rank_faults({rank: ranks[rank] for rank in RANKS if ranks[rank] not in allowed})


def _first_fault(token: str, rows: Rows) -> str:
    """In a long run with no separators, the two characters where it goes wrong."""
    if len(token) < 8 or 2 * sum(map(len, rows.notation.findall(token))) < len(token):
        return token
    position = 0
    while code := rows.notation.match(token, position):
        position = code.end()
    return token[position : position + 2]


def _with_distinct_suits(cards: Cards) -> Cards:
    """A repeated card, or one with no suit, takes a suit that its rank has to spare."""
    spare = unused(cards)
    distinct: list[Card | None] = []
    for card in cards:
        if card and (card.suit == NO_SUIT or card in distinct):
            card = next(other for other in spare if other.rank == card.rank)
            spare.remove(card)
        distinct.append(card)
    return tuple(distinct)
