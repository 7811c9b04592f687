"""The other orders that typed cards may have been meant in, since the text cannot always say."""

from game.assist.attempt import Cell
from game.assist.draft import Cards, Draft

ROWS, STOCK = "rows", "stock"
Turned = frozenset[str]  # which of the two are turned round


def orders_of(draft: Draft, *, is_waste_apart: bool) -> dict[Turned, Cards]:
    """The cards as they were read, and under each turn that makes sense for them.

    A whole TriPeaks deal lists its waste card with the stock, unless the text set it apart.
    """
    table, stock = draft.cells_in("tableau"), draft.cells_in("stock")
    if not is_waste_apart and draft.is_fresh:
        stock = draft.cells_in("waste") + stock
    bottom_first = [Cell("tableau", slot) for row in draft.rules.layout.rows[::-1] for slot in row]
    turns = {}
    if all(map(draft.cards.get, bottom_first)):
        turns[ROWS] = _moved(draft.cards, table, bottom_first)
    if len(stock) > 1 and any(map(draft.cards.get, draft.cells_in("stock"))):
        turns[STOCK] = _moved(draft.cards, stock, stock[::-1])
    orders = {Turned(): draft.cards}
    for name, moved in turns.items():
        orders |= {turned | {name}: cards | moved for turned, cards in orders.items()}
    return orders


def _moved(cards: Cards, sources: list[Cell], targets: list[Cell]) -> Cards:
    return {target: cards[source] for source, target in zip(sources, targets, strict=True)}
