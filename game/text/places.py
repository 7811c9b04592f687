"""Accessible names, and the table read out. Nothing here names a hidden card."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from game.rules import NEXT, Card, Place, Position, Rules
from game.text.cards import card_name, rank_name
from game.text.labels import title
from game.text.language import Counted, Sentence, sentences

Namer = Callable[[Card], str]

# Translators: {number} is the card's place in its row, counted from the left.
SLOT = Sentence("{card}, row {row}, card {number}")
# Translators: {place} is a card with its place: "9 of clubs, row 6, card 1".
COVERED_BY_ONE = Sentence("{place}, covered by {first}")
COVERED_BY_TWO = Sentence("{place}, covered by {first} and {second}")
PLAYABLE = Sentence("{place}, playable")
ON_WASTE = Sentence("{card}, waste")
# Translators: {place} is "9 of clubs, waste", and {cards} are the cards beneath it.
ON_TOP_OF = Sentence("{place}, on top of, in this order: {cards}")
ON_STOCK = Sentence("{card}, top of the stock")
UNKNOWN_CARD = Sentence("unknown card")
STOCK = Sentence("Stock")
WASTE = Sentence("Waste")
DRAW = Sentence("Draw, {count} left")
DRAW_IN_ORDER = Sentence("Draw, {count} left, in this order: {cards}")
RESET = Counted("Reset, recycle {count} card", "Reset, recycle {count} cards")
STOCK_EMPTY = Sentence("Stock empty")
WASTE_EMPTY = Sentence("Waste empty")
FOUNDATION = Sentence("Foundation, for kings")
ROW = Sentence("Row {row}")
ROW_EMPTY = Sentence("Row {row}, empty")
ROW_FACE_DOWN = Sentence("Row {row}, {count} face down")

WASTE_SHOWS = Sentence("Waste: {card}.")
WASTE_IS_EMPTY = Sentence("The waste is empty.")
STOCK_SHOWS = Sentence("Top of the stock: {card}.")
STOCK_IN_ORDER = Sentence("The stock, in order: {cards}.")
UNDER_WASTE = Sentence("Under the waste's top card, in order: {cards}.")
SUMMARY = Sentence("{game}: {left} left, {stock} in the stock.")
RESETS_LEFT = Counted("{count} reset left.", "{count} resets left.")
NO_RESETS_LEFT = Sentence("No resets left.")
EXPOSED = Sentence("Exposed: {cards}.")
FACE_DOWN = Counted("{count} card face down.", "{count} cards face down.")
COVERED_IN_ROW = Sentence("Covered in row {row}: {cards}.")


@lru_cache(maxsize=1)  # the view caches labels by their namer, so equal ones must be the same
def namer(unknown: frozenset[Card], has_suits: bool) -> Namer:
    """Names cards that were entered in Solve, where some may be unknown or have no suit."""

    def name(card: Card) -> str:
        if card in unknown:
            return UNKNOWN_CARD()
        return card_name(card) if has_suits else rank_name(card.rank)

    return name


def at(rules: Rules, place: Place, name: str) -> str:
    """A card's name, with where it is."""
    if not isinstance(place, int):
        return ON_STOCK(card=name) if place is NEXT else ON_WASTE(card=name)
    return SLOT(card=name, **rules.layout.row_and_number(place))


def covered(place: str, by: list[str]) -> str:
    if len(by) == 2:
        return COVERED_BY_TWO(place=place, first=by[0], second=by[1])
    return COVERED_BY_ONE(place=place, first=by[0]) if by else place


def stock(left: int, to_recycle: int) -> str:
    if left:
        return DRAW(count=left)
    return RESET(to_recycle) if to_recycle else STOCK_EMPTY()


def listed(cards: Iterable[Card], name: Namer = card_name) -> str:
    return ", ".join(map(name, cards))


def row(number: int, held: int, face_down: int) -> str:
    if face_down:
        return ROW_FACE_DOWN(row=number, count=face_down)
    return ROW(row=number) if held else ROW_EMPTY(row=number)


def waste(position: Position, name: Namer = card_name) -> str:
    return WASTE_SHOWS(card=name(position.waste[-1])) if position.waste else WASTE_IS_EMPTY()


def under_waste(rules: Rules, position: Position) -> tuple[Card, ...]:
    """The waste's lower cards, from the top down, under rules in which they can come up again."""
    return position.waste[-2::-1] if rules.playable_piles else ()


def open_piles(rules: Rules, position: Position) -> str:
    """The cards under the tops of the piles, for a game in which nothing is hidden."""
    stock, under = listed(position.stock), listed(under_waste(rules, position))
    return sentences(under and UNDER_WASTE(cards=under), stock and STOCK_IN_ORDER(cards=stock))


def stock_top(rules: Rules, position: Position, name: Namer = card_name) -> str:
    is_shown = NEXT in rules.piles and position.stock
    return STOCK_SHOWS(card=name(position.stock[0])) if is_shown else ""


def resets(rules: Rules, position: Position) -> str:
    left = rules.resets_left(position)
    if left is None:
        return ""
    return RESETS_LEFT(left) if left else NO_RESETS_LEFT()


def summary(rules: Rules, position: Position, name: Namer) -> str:
    counts = SUMMARY(game=title(rules), left=position.cards_left, stock=len(position.stock))
    return sentences(
        counts, stock_top(rules, position, name), waste(position, name), resets(rules, position)
    )


def tableau(rules: Rules, position: Position, name: Namer) -> str:
    def names(slots: list[int]) -> str:
        return listed(position.cards_at(slots), name)

    layout = rules.layout
    exposed = layout.exposed(position.tableau)
    parts = [EXPOSED(cards=names(exposed))] if exposed else []
    under = [slot for slot in layout.slots if position.tableau[slot] and slot not in exposed]
    if rules.hides_covered_cards:
        return sentences(*parts, FACE_DOWN(len(under)))
    for number, slots in reversed(list(enumerate(layout.rows, start=1))):
        if in_row := [slot for slot in slots if slot in under]:
            parts.append(COVERED_IN_ROW(row=number, cards=names(in_row)))
    return sentences(*parts)
