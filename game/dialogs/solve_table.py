"""The draft in Solve as a table of buttons, and how its cards are asked for."""

from game.assist.attempt import Cell
from game.assist.draft import PARTS, Draft
from game.rules import DECK_SIZE
from game.text import assist, places
from game.text.cards import card_name, rank_name
from game.text.language import sentences
from game.view.attributes import (
    Attributes,
    Node,
    View,
    button,
    option,
    present,
    shown_if,
    true_or_absent,
)

FULL_STOCK = 23  # in TriPeaks


def cells_of(draft: Draft) -> list[Cell]:
    """Every slot and every card of a pile. While the deck has more, a pile has a spare cell."""
    spare = len(draft.cards) < DECK_SIZE
    sizes = {part: len(draft.cells_in(part)) + spare for part in PARTS}
    sizes["tableau"] = draft.rules.layout.size
    return [Cell(part, number) for part, size in sizes.items() for number in range(size)]


def next_unknown(draft: Draft, after: Cell | None = None) -> Cell | None:
    """The unknown card to ask for next: needed ones first, going on from `after`."""
    needed = draft.needed
    order = list(dict.fromkeys([*needed, *cells_of(draft)]))
    first = order.index(after) + 1 if after in order else 0
    unknown = [at for at in order[first:] + order[:first] if draft.cards.get(at, True) is None]
    return min(unknown, key=lambda at: at not in needed, default=None)


def cell_after(before: Draft, draft: Draft, cell: Cell) -> Cell | None:
    """Where the pad goes after an edit of `cell`."""
    following = None
    if cell.part != "tableau" and cell not in before.cards and cell in draft.cards:
        following = Cell(cell.part, cell.number + 1)  # a pile that has grown may grow further
    elif cell.part == "stock" and cell not in draft.cards and not draft.cells_in("waste"):
        following = Cell("waste", 0)  # a stock that ends early may have a waste beside it
    return following if following in cells_of(draft) else next_unknown(draft, cell)


def cell_id(cell: Cell) -> str:
    return f"solve-{cell.part}-{cell.number}"


def draft_view(draft: Draft, chosen: Cell | None) -> View:
    layout, cells, needed = draft.rules.layout, cells_of(draft), set(draft.needed)
    nodes: dict[str, list[Node]] = {part: [] for part in PARTS}
    for index, cell in enumerate(cells):
        card, is_held = draft.shown_card(cell), cell in draft.cards
        is_face_down = is_held and not card and (draft.source or cell not in needed)
        attributes: Attributes = {
            "id": cell_id(cell),
            "class": "card",
            "data-face": card and card.code,
            "data-shows": "back" if is_face_down else None,
            "data-empty": present(is_held and not draft.cards[cell]),
            "data-gone": present(not is_held),
            "aria-label": name_at(draft, cell),
            "aria-current": true_or_absent(cell == chosen),
            "tabindex": "0" if cell == (chosen or cells[0]) else "-1",  # arrow keys reach the rest
        }
        if cell.part == "tableau":
            attributes["style"] = "--row:{};--column:{}".format(*layout.spots[cell.number])
        nodes[cell.part].append(button("cell", index, attributes))
    shape = f"--columns:{layout.width};--rows:{len(layout.rows)}"
    size = len(draft.cells_in("stock"))
    sizes = [option(count, str(count)) for count in range(max(size, FULL_STOCK) + 1)]
    return {
        "solve-cards": {"data-suitless": present(not draft.has_suits), "style": shape},
        "solve-tableau": {"children": nodes["tableau"]},
        "solve-waste-part": shown_if(nodes["waste"]),
        "solve-waste": {"children": nodes["waste"]},
        "solve-stock": {"children": nodes["stock"]},
        "solve-size-part": shown_if(draft.allows_unknown_cards),
        "solve-stock-size": {"children": sizes, "value": str(size)},
    }


def name_at(draft: Draft, cell: Cell) -> str:
    name = places.UNKNOWN_CARD() if cell in draft.cards else assist.NO_CARD()
    if card := draft.shown_card(cell):
        name = card_name(card) if draft.has_suits else rank_name(card.rank)
    if cell.part == "tableau":
        return places.at(draft.rules, cell.number, name)
    in_pile = assist.IN_STOCK if cell.part == "stock" else assist.IN_WASTE
    return in_pile(card=name, number=cell.number + 1)


def prompt_for(draft: Draft, cell: Cell) -> str:
    layout, number = draft.rules.layout, cell.number + 1
    known = {at for at, card in draft.cards.items() if card}
    if known == set(draft.needed) and cell == next_unknown(draft):
        is_half_played = len(draft.cells_in("tableau")) < layout.size
        has_full_stock = len(draft.cells_in("stock")) == FULL_STOCK
        return (assist.SET_STOCK_SIZE if is_half_played and has_full_stock else assist.ENOUGH)()
    if cell.part == "tableau":
        slot = assist.ENTER_SLOT(**layout.row_and_number(cell.number))
        return sentences(assist.AS_IT_STANDS() if draft.is_empty else "", slot)
    if cell.part == "waste":
        is_only_card = draft.rules.start_waste_size and number == 1
        return assist.ENTER_WASTE() if is_only_card else assist.ENTER_IN_WASTE(number=number)
    if number == 1 and not draft.allows_unknown_cards:
        return sentences(assist.ENTER_STOCK(number=number), assist.GO_THROUGH_STOCK())
    return assist.ENTER_STOCK_OR_END(number=number)
