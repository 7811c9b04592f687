"""The markup of each game's table, from its layout."""

from game.rules.base import Rules
from game.rules.games import GAMES
from game.rules.layout import CARD_WIDTH
from game.rules.position import FOUNDATION, NEXT, STOCK, WASTE, Place
from game.view.markup import FACE

INSIDE_A_CARD = f'{FACE}<span class="mark"></span>'
INSIDE_A_PILE: dict[Place, str] = {
    STOCK: '<span class="emblem if-reset"><!--#icon restart-->RESET</span>'
    '<span class="emblem if-draw"><!--#icon draw-->Draw</span> '
    '<span id="stock-count" class="stock-count" data-counter="stock"></span>',
    WASTE: '<span class="emblem">Waste</span>',
    FOUNDATION: '<span class="emblem"><!--#icon crown--></span>',
}
SCENES = {"peaked": "dunes", "wide": "mountains"}


def tabs() -> str:
    return "".join(
        f'<button type="button" id="tab-{name}" data-game="{name}">{rules.title}</button>'
        for name, rules in GAMES.items()
    )


def picture_of(code: str) -> str:
    """A card for the guides; "back" is a face-down one."""
    shows = 'data-shows="back"' if code == "back" else f'data-face="{code}"'
    return f'<span class="card" {shows}>{FACE}</span>'


def board(rules: Rules) -> str:
    layout = rules.layout
    shape = "peaked" if len(layout.rows[0]) == 1 else "wide"
    rows = "".join(
        f'<div role="group" class="row" id="row-{number}" style="--row:{number - 1}">'
        f"{''.join(_slot(rules, slot) for slot in slots)}</div>"
        for number, slots in enumerate(layout.rows, start=1)
    )
    # A board serves every house rule, so one whose piles can be played has the second pile too.
    piles = (STOCK, NEXT, WASTE, FOUNDATION) if rules.playable_piles else rules.piles
    return (
        f'<div class="board" role="group" data-shape="{shape}" '
        f'aria-label="{rules.title} table"{" data-pairs" * bool(rules.playable_piles)} '
        f'style="--columns:{layout.width};--rows:{len(layout.rows)}">'
        f"<!--#include scenes/{SCENES[shape]}.svg-->"
        f'<div class="tableau"><div class="spread">{rows}</div></div>'
        f'<div class="piles" role="group" aria-label="Piles"><div class="spread">'
        f'<div class="pile-row">{"".join(map(_pile, piles))}</div></div></div></div>'
    )


def _slot(rules: Rules, slot: int) -> str:
    left = rules.layout.spots[slot].column / CARD_WIDTH
    return _place(slot, f' data-place="{slot}" style="left:{left:g}em"')


def _pile(pile: Place) -> str:
    hook = "" if pile is NEXT else f' data-place="{pile}"'  # painted only while it is in play
    return _place(pile, hook, INSIDE_A_PILE.get(pile, ""))


def _place(place: Place, attributes: str, inside: str = "") -> str:
    return (
        f'<button type="button" class="card" id="place-{place}"{attributes}>'
        f"{INSIDE_A_CARD}{inside}</button>"
    )
