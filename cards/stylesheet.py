"""The style sheet that draws any card from its code alone.

Painting a card is then one attribute: `data-card` on the table, `data-face` anywhere else.
"""

import re
from pathlib import Path
from urllib.parse import quote

from cards.figures import figure_svg
from cards.shapes import RANK_STROKES, ranks_svg, suit_svg
from game.records.trail import BACKS
from game.rules.deck import ACE, JACK, RANK_LETTERS

FOLDER = Path(__file__).parent
BLACK, RED, GREEN, BLUE = "#142a33", "#b0141f", "#0a6630", "#124bc4"
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
TWO_COLOURS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
FOUR_COLOURS = {"C": GREEN, "D": BLUE}
RIDGE = "cards/ridge.svg"
UNKNOWN = '[data-shows="unknown"]'
BEFORE_THE_ART = ":root:not([data-art]) "
SHOWING_VALUES = '[data-show-values="on"] [data-pairs] '

# Every rule below weighs the same, so that the later one wins.
ANY_DECK = ""
FOUR_COLOUR_DECK = ':where([data-four-colour="on"]) '
SUITLESS_DECK = ":where([data-suitless] #app,dialog [data-suitless]) "


def data_url(svg: str) -> str:
    one_line = " ".join(svg.replace('"', "'").split())
    return 'url("data:image/svg+xml,' + quote(one_line, safe=" '/:=,()") + '")'


def pictures() -> dict[str, bytes]:
    """The files that the style sheet asks for, by their address."""
    figures = {
        _figure_address(code, ink): figure_svg(code, ink).encode()
        for inks in (TWO_COLOURS, FOUR_COLOURS)
        for suit, ink in inks.items()
        for code in _courts(suit)
    }
    backs = {_back_address(name): _back_svg(name).encode() for name in BACKS[1:]}
    return figures | backs | {RIDGE: (FOLDER / "ridge.svg").read_bytes()}


def stylesheet() -> str:
    rules = [
        *map(_back_rule, BACKS),
        *(_rank_rule(rank, letter) for rank, letter in enumerate(RANK_LETTERS, start=1)),
        _glyph_rule(UNKNOWN, "?"),
        _ink_rule(f":is([data-card],[data-face],{UNKNOWN})", BLACK),
        _ink_rule(f":is({_ending('D')},{_ending('H')})", RED),
        *(_ink_rule(FOUR_COLOUR_DECK + _ending(suit), ink) for suit, ink in FOUR_COLOURS.items()),
        _ink_rule(f"{SUITLESS_DECK}:is([data-card],[data-face])", BLACK),
        *(_suit_rule(ANY_DECK, suit, ink) for suit, ink in TWO_COLOURS.items()),
        *(_suit_rule(FOUR_COLOUR_DECK, suit, ink) for suit, ink in FOUR_COLOURS.items()),
    ]
    return "\n".join([*rules, (FOLDER / "faces.css").read_text()])


def _having(match: str, text: str) -> str:
    return f':is([data-card{match}"{text}"],[data-face{match}"{text}"])'


def _ending(suit: str) -> str:
    return _having("$=", suit)


def _back_rule(name: str) -> str:
    """A back is a file in backs/ on a ground colour, which is all that the first frame shows.

    The first is in the page. `data-back` chooses another, on the page or on one card.
    """
    svg, chosen = _back_svg(name), f'[data-back="{name}"]'
    [ground] = re.findall(r'data-ground="([^"]+)"', svg)
    cards, picture = f":where({chosen},{chosen} :not([data-back]))", f"url({_back_address(name)})"
    if name == BACKS[0]:
        chosen, cards, picture = ":where(:root)", "", data_url(svg)
    return (
        f"{chosen}{{--back-ground:{ground}}}"
        f'.card[data-shows="back"]{cards}>.face'
        f"{{background-color:{ground};background-image:{picture}}}"
    )


def _back_svg(name: str) -> str:
    return (FOLDER / "backs" / f"{name}.svg").read_text(encoding="utf-8")


def _back_address(name: str) -> str:
    return f"cards/back_{name}.svg"


def _glyph_rule(cards: str, letter: str) -> str:
    cell = list(RANK_STROKES).index(letter)
    return f"{cards}>.face::before{{background-position-x:{cell / (len(RANK_STROKES) - 1):.4%}}}"


def _rank_rule(rank: int, letter: str) -> str:
    cards = _having("^=", letter)
    text = f'{BEFORE_THE_ART}{cards}>.face{{--rank-text:"{letter.replace("T", "10")}"}}'
    value = f'{SHOWING_VALUES}{cards}>.mark::before{{content:"{rank}"}}'
    return _glyph_rule(cards, letter) + text + value * (rank == ACE or rank >= JACK)


def _ink_rule(cards: str, ink: str) -> str:
    """Not through a custom property, which would have every card parse the image again."""
    return f"{cards}>.face::before{{color:{ink};background-image:{data_url(ranks_svg(ink))}}}"


def _suit_rule(deck: str, suit: str, ink: str) -> str:
    cards, pip = deck + _ending(suit), data_url(suit_svg(suit, ink))
    figures = (
        _picture_rule(deck + _having("=", code), f"url({_figure_address(code, ink)})")
        for code in _courts(suit)
    )
    return (
        f'{BEFORE_THE_ART}{_ending(suit)}>.face{{--suit-text:"{SUIT_SYMBOLS[suit]}\\fe0e"}}'
        f"{cards}>.face{{background-image:{pip}}}{_picture_rule(cards, pip)}{''.join(figures)}"
    )


def _picture_rule(cards: str, picture: str) -> str:
    return f"{cards}>.face::after{{background-image:{picture},url({RIDGE})}}"


def _courts(suit: str) -> list[str]:
    return [letter + suit for letter in RANK_LETTERS[JACK - 1 :]]


def _figure_address(code: str, ink: str) -> str:
    return f"cards/{code}{'' if ink in TWO_COLOURS.values() else '4'}.svg"
