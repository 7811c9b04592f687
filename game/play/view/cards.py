"""The card area. It holds no hidden card, so none can leak through markup or names."""

from game.play.focus import reachable_parents
from game.play.table import Table
from game.play.view.attributes import Attributes, View, place_id, present, true_or_absent
from game.play.wording import places
from game.rules.base import Rules
from game.rules.position import DRAW, FOUNDATION, STOCK, WASTE, Place

# The inside of any card. cards/faces.css draws on it.
FACE = '<span class="face"><span class="lower-half"></span></span>'


def card_view(table: Table, *, mark_playable: bool) -> View:
    rules, position = table.rules, table.shown.position
    parents = reachable_parents(rules, position, table.selected)
    described: dict[Place, Attributes] = {
        slot: _slot(table, slot, parents) for slot in rules.layout.slots
    }
    described |= {STOCK: _stock(table), WASTE: _waste(table)}
    if FOUNDATION in rules.piles:
        described[FOUNDATION] = {"aria-label": places.FOUNDATION}
    _mark(table, described, mark_playable)

    view = {place_id(place): attributes for place, attributes in described.items()}
    view["stock-count"] = {"text": str(len(position.stock))}
    for number, slots in enumerate(rules.layout.rows, start=1):
        held = [described[slot]["data-shows"] for slot in slots if position.tableau[slot]]
        view[f"row-{number}"] = {"aria-label": places.row(number, len(held), held.count("back"))}
    return view


def face_down_view(rules: Rules) -> View:
    """For while the deal is not yet known."""
    back: Attributes = {"data-shows": "back", "aria-hidden": "true", "tabindex": "-1"}
    view = {place_id(slot): back for slot in rules.layout.slots}
    view[place_id(WASTE)] = {"aria-label": places.WASTE, "data-shows": None}
    return view | {place_id(STOCK): {"aria-label": places.STOCK}}


def _slot(table: Table, slot: int, parents: list[int]) -> Attributes:
    rules, position = table.rules, table.shown.position
    card = position.tableau[slot]
    covering = rules.layout.covering(position.tableau, slot)
    face = None if covering and rules.hides_covered_cards else card
    is_exposed = bool(card) and not covering
    takes_input = is_exposed or slot in parents
    return {
        "hidden": present(not card),
        "data-card": face.code if face else None,
        "data-shows": "face" if face else "back" if card else None,
        "data-draggable": present(is_exposed),
        "aria-label": face and places.slot(rules, slot, face, position.cards_at(tuple(covering))),
        "aria-hidden": true_or_absent(card and not face),
        "aria-disabled": true_or_absent(card and not takes_input),
        "aria-pressed": _pressed(table, slot) if is_exposed else None,
        "tabindex": "0" if takes_input else "-1",
    }


def _stock(table: Table) -> Attributes:
    position = table.shown.position
    to_recycle = len(position.waste) if DRAW in table.rules.legal_moves(position) else 0
    return {
        "data-shows": "back" if position.stock else "reset" if to_recycle else None,
        "data-stacked": present(len(position.stock) > 1),
        "aria-label": places.stock(len(position.stock), to_recycle),
        "aria-disabled": true_or_absent(not position.stock and not to_recycle),
    }


def _waste(table: Table) -> Attributes:
    position = table.shown.position
    card = position.card_at(WASTE)
    return {
        "data-card": card.code if card else None,
        "data-shows": "face" if card else None,
        "data-stacked": present(len(position.waste) > 1),
        "data-draggable": present(card and bool(table.rules.playable_piles)),
        "aria-label": places.waste_pile(card),
        "aria-pressed": _pressed(table, WASTE) if card else None,
        "tabindex": "0" if bool(table.rules.playable_piles) else "-1",
    }


def _pressed(table: Table, place: Place) -> str | None:
    return str(place == table.selected).lower() if bool(table.rules.playable_piles) else None


def _mark(table: Table, described: dict[Place, Attributes], mark_playable: bool) -> None:
    replay = table.replay
    hint = replay.better_move if replay else table.hint
    played = (replay and replay.is_review and replay.history.next_move) or ()
    how_played = "lost" if hint else ""
    moves = table.rules.legal_moves(table.shown.position) if mark_playable and not replay else ()
    playable = {place for move in moves for place in move} - {STOCK}
    for place, attributes in described.items():
        attributes["data-hint"] = present(place in hint)
        attributes["data-played"] = how_played if place in played else None
        attributes["data-playable"] = present(place in playable)
        if place in playable:
            attributes["aria-label"] = places.playable(attributes["aria-label"] or "")
