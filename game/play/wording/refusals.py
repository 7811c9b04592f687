"""Why a tap or a drop did nothing."""

from game.play.wording.phrases import listed, partners, sentences
from game.rules.base import Rules
from game.rules.deck import Card, rank_name
from game.rules.position import FOUNDATION, STOCK, WASTE, Place, Position

ALREADY_WON = "This game is won. Start a new one, or undo."
KINGS_ONLY = "Only a king goes to the foundation alone. Other cards leave in pairs that make 13."


def of_tap(rules: Rules, position: Position, selected: Place | None, place: Place) -> str:
    if not position.cards_left:
        return ALREADY_WON
    if place is STOCK:
        return (
            "The stock and the waste are empty."
            if bool(rules.playable_piles)
            else "The stock is empty."
        )
    if place is FOUNDATION:
        return KINGS_ONLY
    card = position.card_at(place)
    if card is None:
        return "The waste is empty. Draw from the stock." if place is WASTE else "No card is there."
    if not isinstance(place, int):
        return sentences("Cards are played onto the waste.", _what_fits(rules, card))
    if not rules.is_face_up(position, place):
        return "That card is face down. Clear the cards on it first."
    if covering := rules.layout.covering(position.tableau, place):
        return _covered(rules, position, selected, place, card, covering)
    top = position.waste[-1]
    misfit = f"{rank_name(card.rank)} doesn't fit on {rank_name(top.rank)}."
    return sentences(misfit, _what_fits(rules, top))


def _what_fits(rules: Rules, top: Card) -> str:
    return f"Play {partners(rules, top)}." if rules.partner_ranks(top.rank) else "Nothing fits now."


def _covered(
    rules: Rules,
    position: Position,
    selected: Place | None,
    slot: int,
    card: Card,
    covering: list[int],
) -> str:
    children = position.cards_at(tuple(covering))
    if rules.is_legal(position, (covering[0], slot)):
        return f"Select {children[0].name} first, then the {card.name} that it lies on."
    if covering == [selected]:
        return not_thirteen(children[0], card)
    return sentences(f"{card.name} is covered by {listed(children)}.")


def of_drop(rules: Rules, position: Position, source: Place, target: Place | None) -> str:
    card = position.card_at(source)
    if rules.is_legal(position, (source,)):
        return f"Drop it on the {rules.destination}, or just tap it."
    if card is None or not bool(rules.playable_piles):
        return of_tap(rules, position, None, source)
    if target is FOUNDATION:
        return KINGS_ONLY
    other = None if target is None else position.card_at(target)
    if target is None or other is None:
        return sentences(f"{card.name} needs {partners(rules, card)}.", "Drop it on one.")
    if isinstance(target, int) and rules.layout.covering(position.tableau, target):
        return of_tap(rules, position, source, target)
    return not_thirteen(card, other)


def not_thirteen(first: Card, second: Card) -> str:
    ranks = f"{rank_name(first.rank)} and {rank_name(second.rank)}"
    return sentences(f"{ranks} make {first.rank + second.rank}, not 13.")
