"""The markup of each game's table, from its layout."""

from game.play.view.cards import FACE
from game.rules.base import Rules
from game.rules.games import GAMES
from game.rules.position import FOUNDATION, STOCK, WASTE, Place

INSIDE_A_CARD = f'{FACE}<span class="mark"></span>'
INSIDE_A_PILE = {
    STOCK: '<span class="emblem"><!--#icon restart-->RESET</span>'
    '<span id="stock-count" class="stock-count" data-counter="stock"></span>',
    WASTE: '<span class="emblem">Waste</span>',
    FOUNDATION: '<span class="emblem"><!--#icon crown--></span>',
}
SCENES = {"peaked": "dunes", "wide": "mountains"}


def boards() -> str:
    return "\n".join(_board(rules) for rules in GAMES.values())


def tabs() -> str:
    return "".join(
        f'<button type="button" id="tab-{name}" data-game="{name}">{rules.title}</button>'
        for name, rules in GAMES.items()
    )


def picture_of(code: str) -> str:
    """A card for the guides; "back" is a face-down one."""
    shows = 'data-shows="back"' if code == "back" else f'data-face="{code}"'
    return f'<span class="card" {shows}>{FACE}</span>'


def _board(rules: Rules) -> str:
    layout = rules.layout
    shape = "peaked" if len(layout.rows[0]) == 1 else "wide"
    rows = "".join(
        f'<div role="group" id="row-{number}">{"".join(_slot(rules, s) for s in slots)}</div>'
        for number, slots in enumerate(layout.rows, start=1)
    )
    piles = "".join(_place(pile, inside=INSIDE_A_PILE.get(pile, "")) for pile in rules.piles)
    return (
        f'<template id="board-{rules.name}"><div class="board" role="group" data-shape="{shape}" '
        f'aria-label="{rules.title} table"{" data-pairs" * bool(rules.playable_piles)} '
        f'style="--columns:{layout.width};--rows:{len(layout.rows)}">'
        f"<!--#include scenes/{SCENES[shape]}.svg-->"
        f'<div class="tableau"><div class="spread">{rows}</div></div>'
        f'<div class="piles" role="group" aria-label="Piles"><div class="spread">{piles}</div>'
        "</div></div></template>"
    )


def _slot(rules: Rules, slot: int) -> str:
    row, column = rules.layout.spots[slot]
    return _place(slot, f' style="--row:{row};--column:{column}"')


def _place(place: Place, attributes: str = "", inside: str = "") -> str:
    return (
        f'<button type="button" class="card" id="place-{place}" data-place="{place}"{attributes}>'
        f"{INSIDE_A_CARD}{inside}</button>"
    )
