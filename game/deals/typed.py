"""From typed codes to a starting position, with at most four cards of a rank."""

import re
from collections import Counter
from typing import NamedTuple

from game.deals.deal import Deal
from game.deals.inputs import DealError
from game.deals.rows import BOTTOM_ROW, Parts
from game.deals.spelling import SUIT
from game.deals.unknown import check_position, fill_in, unused
from game.rules import DECK_SIZE, RANK_LETTERS, RANKS, SUITS, Card, Position, Rules
from game.rules.notation import GONE
from game.text import deals as say
from game.text.cards import rank_name
from game.text.language import quoted, sentences

EACH_RANK = len(SUITS)
UNKNOWN = "?"
LETTER_OF_NUMBER = {"0": "T", "1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
USUAL_SPELLINGS = {"0": ("T", "10"), "1": ("A",), "11": ("J",), "12": ("Q",), "13": ("K",)}

Cards = tuple[Card | None, ...]  # None for an unknown card


class Reading(NamedTuple):
    rules: Rules  # those that the text names, or else those chosen before
    start: Position  # a card that is not listed stands in for each unknown one
    unknown: frozenset[Card]  # those stand-ins
    deal: Deal | None  # once every card is known
    has_suits: bool = True  # False if any was made up
    note: str = ""  # for the player to check
    is_waste_apart: bool = False  # the text gave the waste under a label of its own
    beat: int | None = None  # a friend's result, from a link

    @property
    def cards(self) -> Cards:
        """The slots, the waste and the stock, with None for a card that is unknown or gone."""
        return tuple(None if card in self.unknown else card for card in self.start.in_deal_order)

    @property
    def is_whole(self) -> bool:
        """Whether it is all 52 cards as they are dealt, however they were written."""
        at_start = (self.rules.layout.size, self.rules.start_waste_size, DECK_SIZE)
        return (self.start.cards_left, len(self.start.waste), len(self.cards)) == at_start


def read_typed(parts: Parts, rules: Rules) -> Reading:
    is_waste_apart = bool(parts.waste)
    parts, notes = _complete(parts, rules)
    codes = [code for code in parts.table if code != GONE] + parts.waste + parts.stock
    typed = _cards(codes)
    is_whole = _check_count(typed, parts, rules)
    cards = _with_distinct_suits(typed)
    has_suits = cards == typed
    if not has_suits and any(card and card.suit for card in typed):
        notes.append(say.SUITS_CHANGED())
    filled, spare = fill_in(cards), unused(cards)
    unknown = frozenset(filled).difference(cards)
    if unknown and len({card.rank for card in spare}) == 1:
        unknown, has_suits = frozenset(), has_suits and len(spare) == 1
        notes.append(say.FILLED_IN(rank=rank_name(spare[0].rank)))
    start = rules.start(filled) if is_whole else _position(parts, filled)
    check_position(rules, start, unknown)
    if start.cards_left == rules.layout.size and len(cards) < DECK_SIZE:
        notes.append(say.NOT_WHOLE(total=len(cards)))
    reading = Reading(rules, start, unknown, None, has_suits, sentences(*notes), is_waste_apart)
    if unknown:
        return reading
    return reading._replace(deal=Deal(filled if reading.is_whole else start))


def _complete(parts: Parts, rules: Rules) -> tuple[Parts, list[str]]:
    """Adds unknown cards to TriPeaks' bottom row and its waste, its stock or both."""
    shown = parts.table + parts.waste
    sizes = (BOTTOM_ROW, BOTTOM_ROW + 1) if parts.stock and not parts.waste else (BOTTOM_ROW + 1,)
    is_opening = len(shown) in sizes and len(parts.waste) <= 1 and GONE not in shown
    hidden = [UNKNOWN] * (rules.layout.size - BOTTOM_ROW)
    stock = parts.stock or [UNKNOWN] * (DECK_SIZE - len(hidden + shown))
    if is_opening and rules.start_waste_size and len(hidden + shown + stock) == DECK_SIZE:
        return Parts(hidden + shown + stock, [], [], is_divided=False), [say.READ_AS_START()]
    return parts, []


def _cards(codes: list[str]) -> Cards:
    """The cards for these codes. Mixed spellings are refused, so a slip of 1D for TD is no ace."""
    ranks = [re.sub(SUIT, "", code) for code in codes]
    has_suits = ranks != codes
    spellings = Counter(ranks)
    cards: list[Card | None] = []
    for code, rank in zip(codes, ranks, strict=True):
        if code[0] in "?X" or (code == "0" and has_suits):
            cards.append(None)
            continue
        if code == "0" and (spellings["0"] != EACH_RANK or spellings["T"] or spellings["10"]):
            raise DealError(say.UNCLEAR_ZERO())
        if code == GONE or any(spellings[usual] for usual in USUAL_SPELLINGS.get(rank, ())):
            raise DealError(say.NOT_A_CARD(text=quoted(code)))
        letter = LETTER_OF_NUMBER.get(rank, rank)
        cards.append(Card(RANK_LETTERS.index(letter) + 1, "".join(re.findall(SUIT, code))))
    return tuple(cards)


def _check_count(cards: Cards, parts: Parts, rules: Rules) -> bool:
    """Refuses too many or too few cards, and returns whether they are a deal not yet started."""
    if parts.is_divided and len(parts.table) != rules.layout.size:
        raise DealError(say.WRONG_TABLE(total=len(parts.table)))
    is_untouched = GONE not in parts.table and not parts.waste
    # In TriPeaks, such a text can only be a deal whose first card is still to be turned.
    is_whole = not parts.is_divided or (is_untouched and rules.start_waste_size > 0)
    most = max(Counter(card.rank for card in cards if card).values(), default=0)
    if len(cards) > DECK_SIZE or (is_whole and len(cards) < DECK_SIZE):
        raise DealError(say.wrong_cards(_faults(cards, is_whole=True), total=len(cards)))
    if most > EACH_RANK:
        raise DealError(say.wrong_cards(_faults(cards, is_whole=len(cards) == DECK_SIZE)))
    return is_whole


def _faults(cards: Cards, *, is_whole: bool) -> list[str]:
    """What is missing or repeated: by card where the suits look meant, and otherwise by rank."""
    counts = Counter(card for card in cards if card)
    needs_all = is_whole and None not in cards
    if all(card.suit for card in counts) and 2 * len(counts) >= counts.total():
        repeated = {card: times for card, times in counts.items() if times > 1}
        return say.card_faults(repeated, unused(cards) if needs_all else [])
    ranks = Counter(card.rank for card in counts.elements())
    allowed = range(EACH_RANK if needs_all else 0, EACH_RANK + 1)
    return say.rank_faults({rank: ranks[rank] for rank in RANKS if ranks[rank] not in allowed})


def _with_distinct_suits(cards: Cards) -> Cards:
    """The cards, with a spare suit of its rank for each that is repeated or has none."""
    spare = unused(cards)
    distinct: list[Card | None] = []
    for card in cards:
        if card and (not card.suit or card in distinct):
            card = next(other for other in spare if other.rank == card.rank)
            spare.remove(card)
        distinct.append(card)
    return tuple(distinct)


def _position(parts: Parts, cards: tuple[Card, ...]) -> Position:
    following = iter(cards)
    tableau = tuple(None if code == GONE else next(following) for code in parts.table)
    waste = tuple(next(following) for _ in parts.waste)
    return Position(tableau, stock=tuple(following), waste=waste)
