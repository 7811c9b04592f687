"""The draft in Solve, laid out as a table whose every place is a button."""

from game.assist.draft import Draft
from game.rules.deck import DECK_SIZE
from game.rules.position import WASTE
from game.text import assist, places
from game.text.cards import card_name, rank_name
from game.text.language import sentences
from game.view.attributes import Attributes, Node, View, button, present, shown_if, true_or_absent


def draft_view(draft: Draft, chosen: int | None) -> View:
    layout, face_up = draft.rules.layout, draft.face_up
    first_in_stock = layout.size + draft.rules.start_waste_size

    def place(index: int, style: str | None = None) -> Node:
        card = draft.cards[index]
        can_wait = not card and draft.learns_as_it_goes and index not in face_up
        is_hidden = can_wait or _is_hidden(draft, index, face_up)
        attributes: Attributes = {
            "id": f"solve-place-{index}",
            "class": "card",
            "style": style,
            "data-face": card.code if card and not is_hidden else None,
            "data-shows": "back" if is_hidden else None,
            "data-empty": present(not card),
            "aria-label": name_at(draft, index, face_up),
            "aria-current": true_or_absent(index == chosen),
            "tabindex": "0" if index == (chosen or 0) else "-1",  # the arrow keys reach the rest
        }
        return button("place", index, attributes)

    slots = [
        place(slot, f"--row:{row};--column:{column}")
        for slot, (row, column) in enumerate(layout.spots)
    ]
    size = f"--columns:{layout.width};--rows:{len(layout.rows)}"
    return {
        "solve-tableau": {"children": slots, "style": size},
        "solve-waste-part": shown_if(draft.rules.start_waste_size),
        "solve-waste": {"children": [place(index) for index in range(layout.size, first_in_stock)]},
        "solve-stock": {"children": [place(index) for index in range(first_in_stock, DECK_SIZE)]},
    }


def _is_hidden(draft: Draft, index: int, face_up: list[int]) -> bool:
    """Entered cards all show, so that they can be checked. A number's stay as they are dealt."""
    return bool(draft.source) and index not in face_up


def _stock_number(draft: Draft, index: int) -> int:
    return index + 1 - draft.rules.layout.size - draft.rules.start_waste_size


def name_at(draft: Draft, index: int, face_up: list[int] | None = None) -> str:
    card, name = draft.cards[index], places.UNKNOWN_CARD()
    if card and not _is_hidden(draft, index, face_up or draft.face_up):
        name = card_name(card) if draft.has_suits else rank_name(card.rank)
    if _stock_number(draft, index) > 0:
        return assist.IN_STOCK(card=name, number=_stock_number(draft, index))
    return places.at(draft.rules, index if index < draft.rules.layout.size else WASTE, name)


def prompt_for(draft: Draft, index: int) -> str:
    layout, number = draft.rules.layout, _stock_number(draft, index)
    if index < layout.size:
        row = layout.spots[index].row
        return assist.ENTER_SLOT(row=row + 1, number=layout.rows[row].index(index) + 1)
    if number < 1:
        return assist.ENTER_WASTE()
    needs_all = number == 1 and not draft.rules.start_waste_size
    return sentences(
        assist.ENTER_STOCK(number=number), assist.GO_THROUGH_STOCK() if needs_all else ""
    )
