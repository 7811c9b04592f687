"""Why a tap or a drop made no move, in terms of the rules in force."""

from game.rules import FOUNDATION, NEXT, STOCK, WASTE, Card, Place, Position, Rules
from game.text import moves, places
from game.text.cards import any_card_of, card_name, rank_name
from game.text.language import Sentence, sentences

ALREADY_WON = Sentence("This game is won. Start a new one, or undo.")
ALREADY_SOLVED = Sentence("This puzzle is solved.")
NOT_NOW = Sentence("That card cannot be played now.")
KINGS_ONLY = Sentence("Only a king goes to the foundation alone.")
STOCK_EMPTY = Sentence("The stock is empty.")
BOTH_EMPTY = Sentence("The stock and the waste are empty.")
NO_RESETS = Sentence("These rules allow no more passes through the stock.")
NO_CARD = Sentence("No card is there.")
ONTO_THE_WASTE = Sentence("Cards are played onto the waste.")
FACE_DOWN = Sentence("That card is face down. Clear the cards on it first.")
# Translators: both fields are ranks alone, such as "5" or "queen".
MISFIT = Sentence("{rank} doesn't fit on {top}.")
NO_WRAP = Sentence("Under these rules, king and ace do not connect.")
# Translators: the fields are "an 8", "a queen" and so on.
PLAY_ONE = Sentence("Play {first}.")
PLAY_EITHER = Sentence("Play {first} or {second}.")
CHILD_FIRST = Sentence("Select {child} first, then the {parent} that it lies on.")
STRICT = Sentence("Under these rules, a card cannot pair with one that it lies on.")
COVERED_BY_ONE = Sentence("{card} is covered by {first}.")
COVERED_BY_TWO = Sentence("{card} is covered by {first} and {second}.")
NOT_THIRTEEN = Sentence("{first} and {second} make {total}, not 13.")
DROP_ON_PARTNER = Sentence("Drop it on its partner.")
DROP_ON = {
    WASTE: Sentence("Drop it on the waste, or just tap it."),
    FOUNDATION: Sentence("Drop it on the foundation, or just tap it."),
}


def of_tap(
    rules: Rules, position: Position, selected: Place | None, place: Place, *, sums: bool = True
) -> str:
    """Why a tap makes no move. With `sums` off, the words never give a partner away."""
    if not position.cards_left:  # a puzzle's table can be emptied short of its goal
        return moves.STUCK()
    if place is STOCK:
        if WASTE not in rules.playable_piles:
            return STOCK_EMPTY()
        return NO_RESETS() if position.waste else BOTH_EMPTY()
    if place is FOUNDATION:
        return KINGS_ONLY()
    card = position.card_at(place)
    if card is None and place is WASTE:
        draw = moves.DO_DRAW()
        return sentences(places.WASTE_IS_EMPTY(), draw) if position.stock else BOTH_EMPTY()
    if card is None:
        return STOCK_EMPTY() if place is NEXT else NO_CARD()
    if not isinstance(place, int):
        return sentences(ONTO_THE_WASTE(), _what_fits(rules, card))
    if not rules.is_face_up(position, place):
        return FACE_DOWN()
    if rules.layout.covering(position.tableau, place):
        return _covered(rules, position, selected, place, sums)
    top = position.waste[-1]
    misfit = MISFIT(rank=rank_name(card.rank), top=rank_name(top.rank))
    fits_in_classic = card.rank in type(rules)().partner_ranks(top.rank)
    return sentences(NO_WRAP() if fits_in_classic else misfit, _what_fits(rules, top))


def _what_fits(rules: Rules, top: Card) -> str:
    first, *second = map(any_card_of, rules.partner_ranks(top.rank))
    return PLAY_EITHER(first=first, second=second[0]) if second else PLAY_ONE(first=first)


def _covered(
    rules: Rules, position: Position, selected: Place | None, slot: int, sums: bool
) -> str:
    covering = rules.layout.covering(position.tableau, slot)
    card, first, *second = position.cards_at((slot, *covering))
    name, child = card_name(card), card_name(first)
    if second:
        return sentences(COVERED_BY_TWO(card=name, first=child, second=card_name(second[0])))
    has_tried_the_pair = selected == covering[0]
    if (sums or has_tried_the_pair) and type(rules)().is_legal(position, (covering[0], slot)):
        is_allowed = rules.is_legal(position, (covering[0], slot))
        return CHILD_FIRST(child=child, parent=name) if is_allowed else STRICT()
    if slot in rules.reachable_parents(position, selected):
        return not_thirteen(first, card)
    return sentences(COVERED_BY_ONE(card=name, first=child))


def of_drop(
    rules: Rules, position: Position, source: Place, target: Place | None, *, sums: bool = True
) -> str:
    card = position.card_at(source)
    if rules.is_legal(position, (source,)):
        return DROP_ON[WASTE if source is STOCK else rules.destination]()
    if card is None or not rules.pairs_cards or not rules.is_available(position, source):
        return of_tap(rules, position, None, source, sums=sums)
    if target is FOUNDATION:
        return KINGS_ONLY()
    other = None if target is None else position.card_at(target)
    if target is None or other is None:
        return DROP_ON_PARTNER()
    if not rules.is_available(position, target):
        return of_tap(rules, position, source, target, sums=sums)
    return not_thirteen(card, other)


def not_thirteen(first: Card, second: Card) -> str:
    names = {"first": rank_name(first.rank), "second": rank_name(second.rank)}
    return sentences(NOT_THIRTEEN(**names, total=first.rank + second.rank))
