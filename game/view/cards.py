"""The view of the tableau and the piles. It names no hidden card, so the page cannot leak one."""

from functools import lru_cache

from game.play.table import Table
from game.rules import DRAW, FOUNDATION, NEXT, STOCK, WASTE, Card, Place, Position, Rules
from game.rules.layout import CARD_WIDTH
from game.text import places
from game.text.language import language
from game.view.attributes import Attributes, View, place_id, present, true_or_absent, true_or_false

UNMARKED: Attributes = dict.fromkeys(("data-hint", "data-named", "data-played", "data-playable"))


def shape_of(rules: Rules) -> str:
    """The name by which the style sheets choose a layout for a whole tableau."""
    return "peaked" if len(rules.layout.rows[0]) == 1 else "wide"


def board_view(table: Table) -> View:
    """The layout, and how many rows and columns it must fit. Neither changes during a game."""
    return _board(table.shown.rules, table.shown.positions[0], table.shows_stock)


@lru_cache(maxsize=1)
def _board(rules: Rules, start: Position, is_fanned: bool) -> View:
    """The board's size. It is cropped to the cards that the game starts with."""
    layout = rules.layout
    spots = [spot for spot, card in zip(layout.spots, start.tableau, strict=True) if card]
    columns = [spot.column / CARD_WIDTH for spot in spots or layout.spots]
    rows = max([2, *(spot.row + 1 for spot in spots)])  # the styles divide by the gaps between rows
    width = max(columns) - min(columns) + 1
    if (width, rows) == (layout.width, len(layout.rows)) and not is_fanned:
        return {"page": {"data-shape": shape_of(rules)}, "board-home": {"style": None}}
    reserve = start.stock + (start.waste if rules.playable_piles else ())
    fanned = max(len(reserve) - 1, 0) if is_fanned else 0
    crop = f"--first-column:{min(columns):g};--crop-columns:{width:g};--crop-rows:{rows}"
    return {"page": {"data-shape": "cropped"}, "board-home": {"style": f"{crop};--fanned:{fanned}"}}


def card_view(table: Table) -> View:
    """Every slot and pile, the cards that fan out under the piles, and the name of each row."""
    rules, position = table.shown.rules, table.shown.position
    name, tableau = table.name, position.tableau
    parents = rules.reachable_parents(position, table.selected)
    described: dict[Place, Attributes] = {
        slot: _slot(
            rules,
            slot,
            tableau[slot],
            tuple([tableau[child] for child in children]),
            slot == table.selected or slot in parents,
            name,
            language.catalogue,
        )
        for slot, children in enumerate(rules.layout.children)
    }
    described |= _piles(table, name)
    _add_marks(table, described)

    view = {place_id(place): attributes for place, attributes in described.items()}
    view["stock-count"] = {"text": str(len(position.stock))}
    view["stock-fan"] = _fan(position.stock[1:] if table.shows_stock else ())
    if rules.playable_piles:
        view["waste-fan"] = _fan(places.under_waste(rules, position) if table.shows_stock else ())
    for number, slots in enumerate(rules.layout.rows, start=1):
        held = [described[slot]["data-shows"] for slot in slots if tableau[slot]]
        view[f"row-{number}"] = {"aria-label": places.row(number, len(held), held.count("back"))}
    return view


def _fan(cards: tuple[Card, ...]) -> Attributes:
    """The cards that peep out from under a pile's top card. The last lies at the bottom."""
    return {"children": [("span", {"class": "card", "data-face": it.code}) for it in cards[::-1]]}


@lru_cache(maxsize=256)  # a move changes few slots, and the rest then cost nothing
def _slot(
    rules: Rules,
    slot: int,
    card: Card | None,
    children: tuple[Card | None, ...],
    is_in_selection: bool,
    name: places.Namer,
    _language: object,  # part of the cache's key, since the labels depend on it
) -> Attributes:
    covering = [child for child in children if child]
    face = None if covering and rules.hides_covered_cards else card
    is_exposed = bool(card) and not covering
    takes_input = is_exposed or is_in_selection
    label = face and places.covered(places.at(rules, slot, name(face)), [*map(name, covering)])
    return {
        **UNMARKED,
        "hidden": present(not card),
        "data-card": face.code if face else None,
        "data-shows": "face" if face else "back" if card else None,
        # A half-covered card can be dragged too, so that the drop can say why it is refused.
        "data-draggable": present(face and len(covering) < 2),
        "aria-label": label,
        "aria-hidden": true_or_absent(card and not face),
        "aria-disabled": true_or_absent(card and not takes_input),
        "aria-pressed": _pressed(rules, is_in_selection) if is_exposed else None,
        "tabindex": "0" if takes_input else "-1",
    }


def _piles(table: Table, name: places.Namer) -> dict[Place, Attributes]:
    rules, position = table.shown.rules, table.shown.position
    stock = position.stock
    to_recycle = len(position.waste) if rules.is_legal(position, DRAW) else 0
    full = "draw" if NEXT in rules.piles else "back"
    piles: dict[Place, Attributes] = {
        STOCK: {
            "data-shows": full if stock else "reset" if to_recycle else None,
            "data-face": None,
            "data-stacked": present(len(stock) > 1 and NEXT not in rules.piles),
            "data-draggable": present(stock),
            "aria-label": places.stock(len(stock), to_recycle),
            "aria-disabled": true_or_absent(not stock and not to_recycle),
        }
    }
    if stock and table.shows_stock:
        piles[STOCK] |= {
            "data-shows": "fan",
            "data-face": stock[0].code,
            "data-stacked": None,
            "aria-label": places.DRAW_IN_ORDER(count=len(stock), cards=places.listed(stock)),
        }
    for pile, cards, empty in (
        (WASTE, position.waste, places.WASTE_EMPTY),
        (NEXT, stock, places.STOCK_EMPTY),
    ):
        card = position.card_at(pile) if pile in rules.piles else None
        is_playable = pile in rules.playable_piles
        piles[pile] = {
            "data-place": pile.value if pile in rules.piles else None,
            "data-card": card.code if card else None,
            "data-shows": "face" if card else None,
            "data-stacked": present(card and len(cards) > 1),
            "data-draggable": present(card and is_playable),
            "aria-label": places.at(rules, pile, name(card)) if card else empty(),
            "aria-pressed": _pressed(rules, pile is table.selected) if card else None,
            "tabindex": "0" if is_playable else "-1",
        }
    if table.shows_stock and (under := places.under_waste(rules, position)):
        top = piles[WASTE]["aria-label"]
        piles[WASTE]["aria-label"] = places.ON_TOP_OF(place=top, cards=places.listed(under))
    if FOUNDATION in rules.piles:
        piles[FOUNDATION] = {"aria-label": places.FOUNDATION()}
    else:
        del piles[NEXT]
    return {pile: UNMARKED | attributes for pile, attributes in piles.items()}


def _pressed(rules: Rules, is_selected: bool) -> str | None:
    """The value of aria-pressed. Only a game with pairs has cards that can be selected."""
    return true_or_false(is_selected) if rules.pairs_cards else None


def _add_marks(table: Table, described: dict[Place, Attributes]) -> None:
    """Marks the cards of a hint and of a reviewed move, and those that are unknown or playable."""
    replay, review, position = table.replay, table.review, table.shown.position

    def mark(place: Place, attributes: Attributes) -> None:
        described[place] = described[place] | attributes

    for place in replay.marked if replay else table.hint:
        mark(place, {"data-hint": ""})
    for place in replay.named if replay else table.named:
        mark(place, {"data-named": ""})
    for place in review.outlined if review else ():
        mark(place, {"data-played": ""})
    if replay and replay.unknown:
        for place, attributes in described.items():
            if attributes.get("data-card") and position.card_at(place) in replay.unknown:
                mark(place, {"data-card": None, "data-shows": "unknown"})
    if table.is_on("mark-playable") and not replay and position.cards_left:
        for place in {place for move in table.rules.removals(position) for place in move}:
            mark(place, playable_mark(described[place]["aria-label"]))


def playable_mark(label: object) -> Attributes:
    """What marks a card that can be played, given its label."""
    return {"data-playable": "", "aria-label": places.PLAYABLE(place=label)}
