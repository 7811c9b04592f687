"""The one reader of deal text, for the page, links and the command line.

It is generous about spelling and surroundings, and strict about the result: exactly the 52
cards, with nothing among them that looks like a mistyped one.
"""

import re
from collections import Counter
from typing import NamedTuple
from urllib.parse import unquote_plus

from game.deals import wording
from game.deals.deal import Deal, numbered_deal
from game.deals.numbers import NUMBERS
from game.deals.spelling import plain_spelling
from game.deals.wording import DealError
from game.rules.deck import CARDS, ORDERED_DECK, Card

MOST_BYTES = 64 * 1024

RANK, SUIT = "(?:10|[2-9ATJQK])", "[CDHS]"
CARD = re.compile(f"{RANK}{SUIT}|{SUIT}{RANK}", re.IGNORECASE | re.ASCII)
TOKEN = re.compile(r"(?:[^\W_]|\?)+")
SLIP = re.compile(rf".*\?.*|[0-9]{{1,2}}[^0-9]|{SUIT}[0-9]{{1,2}}|XX|JOKERS?", re.IGNORECASE)
WORD = re.compile(r"[^\W\d]{3,}")
NUMBER = re.compile(
    r"(?:(?:deal|game|number|no|nr)\W*)*?#?\s*([-+]?[0-9][0-9,.' _]*)", re.IGNORECASE
)
WHOLE_NUMBER = re.compile(r"\+?([0-9]+|[0-9]{1,3}(?:[,' _][0-9]{3})+)(?:\.0{0,2})?")
CELL_MARKS = " \t\"',;|[]"
LINK_PARAMETER = r"[?&]{}=([^&#\s]*)"
# Labelled parts may come in any order. They are read tableau first, then waste, then stock.
PARTS = {
    **dict.fromkeys(("pyramid", "peaks", "tripeaks", "tableau", "board", "row"), 0),
    **dict.fromkeys(("waste", "discard"), 1),
    **dict.fromkeys(("stock", "talon", "reserve", "draw", "deck"), 2),
}
LABELS = {*PARTS, "pile", "cards", "card", "deal"}


class Row(NamedTuple):
    part: int
    cards: list[Card]
    strays: list[str]  # whatever else stood among the cards


def read_deal(text: str) -> Deal:
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise DealError(wording.TOO_LONG)
    lines = plain_spelling(_from_link(text)).splitlines()
    rows = _rows(lines)
    if not any(row.cards for row in rows) and (number := _only_number(lines)):
        return numbered_deal(read_number(number))
    if _is_upside_down(rows):
        raise DealError(wording.UPSIDE_DOWN)
    # Text wrapped by an editor can break in the middle of a card.
    if cards := _as_cards("".join(TOKEN.findall(" ".join(lines)))):
        return _checked(cards, [])
    rows.sort(key=lambda row: row.part)
    return _checked(
        [card for row in rows for card in row.cards], [text for row in rows for text in row.strays]
    )


def read_number(text: str) -> int:
    if whole := WHOLE_NUMBER.fullmatch(text.strip()):
        digits = re.sub("[^0-9]", "", whole[1]).lstrip("0")
        if 0 < len(digits) <= len(str(NUMBERS.stop)) and int(digits) in NUMBERS:
            return int(digits)
    raise DealError(wording.number_out_of_range(NUMBERS))


def _from_link(text: str) -> str:
    for name in ("cards", "deal"):
        if found := re.search(LINK_PARAMETER.format(name), text):
            return unquote_plus(found[1])
    return text


def _only_number(lines: list[str]) -> str | None:
    """A number with a line to itself, under titles at most."""
    cells = [line.strip(CELL_MARKS) for line in lines]
    numbers = [found[1] for cell in cells if (found := NUMBER.fullmatch(cell))]
    return numbers[0] if len(numbers) == 1 else None


def _rows(lines: list[str]) -> list[Row]:
    rows = []
    part = 0
    for line in lines:
        tokens = TOKEN.findall(line)
        if cards := _as_cards("".join(tokens)):  # also joins "7 H"
            rows.append(Row(part, cards, []))
        elif _is_title(_without_caption(line)):
            continue
        else:
            rows.append(Row(part, [], []))
            for token in _without_caption(line):
                if token.lower() in PARTS:
                    # Until some cards have been read, a "deck" is the whole deal.
                    is_whole = token.lower() == "deck" and not any(row.cards for row in rows)
                    part = 0 if is_whole else PARTS[token.lower()]
                    rows.append(Row(part, [], []))
                elif cards := _as_cards(token):
                    rows[-1].cards.extend(cards)
                elif token.lower() not in LABELS:
                    rows[-1].strays.append(token)
    return rows


def _without_caption(line: str) -> list[str]:
    """The line's tokens, less any prose before a colon ("As dealt on Tuesday: 7D ...")."""
    caption, colon, rest = line.partition(":")
    tokens = TOKEN.findall(caption)
    if colon and _is_title(tokens):
        tokens = [token for token in tokens if token.lower() in PARTS][-1:]
    tokens += TOKEN.findall(rest)
    return re.sub(rf"(?i)\b({RANK}) ({SUIT})\b", r"\1\2", " ".join(tokens)).split()


def _is_title(tokens: list[str]) -> bool:
    """Prose, in which "as" and "ad" are words rather than aces."""
    words = sum(
        bool(WORD.fullmatch(token)) and token.lower() not in LABELS and not _as_cards(token)
        for token in tokens
    )
    return words > 0 and sum(len(CARD.findall(token)) for token in tokens if _as_cards(token)) <= (
        words + 1
    )


def _as_cards(text: str) -> list[Card]:
    """The cards of an unbroken run of codes; none if anything else is in it."""
    codes = CARD.findall(text)
    if sum(map(len, codes)) != len(text):
        return []
    codes = [code.upper().replace("10", "T") for code in codes]
    return [CARDS.get(code) or CARDS[code[::-1]] for code in codes]


def _is_upside_down(rows: list[Row]) -> bool:
    lengths = [len(row.cards) for row in rows if row.cards]
    return lengths[:7] == [7, 6, 5, 4, 3, 2, 1] or lengths[:4] == [10, 9, 6, 3]


def _checked(cards: list[Card], strays: list[str]) -> Deal:
    counts = Counter(cards)
    slips = [stray for stray in strays if SLIP.fullmatch(stray)]
    if len(cards) == len(counts) == len(ORDERED_DECK) and not slips:
        return Deal(tuple(cards))
    missing = [card for card in ORDERED_DECK if card not in counts]
    if missing:
        slips += [stray for stray in strays if len(stray) > 1 and not stray.isdigit()]
    if slips:
        raise DealError(wording.not_a_card(_first_fault(slips[0])))
    if not cards:
        raise DealError(wording.NO_CARDS)
    repeated = {card: times for card, times in counts.items() if times > 1}
    raise DealError(wording.wrong_cards(len(cards), repeated, missing))


def _first_fault(token: str) -> str:
    """In a long run with no separators, the two characters where it goes wrong."""
    if len(token) < 8 or len(CARD.findall(token)) < 3:
        return token
    position = 0
    while card := CARD.match(token, position):
        position = card.end()
    return token[position : position + 2]
