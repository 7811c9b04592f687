"""The style sheet that draws any card from its code alone.

Painting a card is then one attribute: `data-card` on the table, `data-face` anywhere else.
"""

from pathlib import Path
from urllib.parse import quote

from cards.shapes import RANK_STROKES, ranks_svg, suit_svg
from game.rules.deck import ACE, JACK, ORDERED_DECK, RANK_LETTERS

FOLDER = Path(__file__).parent
COURTS = [card.code for card in ORDERED_DECK if card.rank >= JACK]
BLACK, RED, GREEN, BLUE = "#17202a", "#b00d1a", "#0a6630", "#124bc4"
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
TWO_COLOURS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
FOUR_COLOURS = {"C": GREEN, "D": BLUE}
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


def stylesheet() -> str:
    back = data_url((FOLDER / "back.svg").read_text())
    rules = [
        f'[data-shows="back"]>.face{{background-image:{back}}}',
        *(_rank_rule(rank, letter) for rank, letter in enumerate(RANK_LETTERS, start=1)),
        _glyph_rule(UNKNOWN, "?"),
        _ink_rule(f":is([data-card],[data-face],{UNKNOWN})", BLACK),
        _ink_rule(f":is({_ending('D')},{_ending('H')})", RED),
        *(_ink_rule(FOUR_COLOUR_DECK + _ending(suit), ink) for suit, ink in FOUR_COLOURS.items()),
        _ink_rule(f"{SUITLESS_DECK}:is([data-card],[data-face])", BLACK),
        *(_suit_rule(ANY_DECK, suit, ink) for suit, ink in TWO_COLOURS.items()),
        *(_suit_rule(FOUR_COLOUR_DECK, suit, ink) for suit, ink in FOUR_COLOURS.items()),
        *(_figure_rule(code) for code in COURTS),
    ]
    return "\n".join([*rules, (FOLDER / "faces.css").read_text()])


def _having(match: str, text: str) -> str:
    return f':is([data-card{match}"{text}"],[data-face{match}"{text}"])'


def _ending(suit: str) -> str:
    return _having("$=", suit)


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
    cards = deck + _ending(suit)
    return (
        f'{BEFORE_THE_ART}{_ending(suit)}>.face{{--suit-text:"{SUIT_SYMBOLS[suit]}\\fe0e"}}'
        f"{cards}>.face,{cards}>.face::after{{background-image:{data_url(suit_svg(suit, ink))}}}"
    )


def _figure_rule(code: str) -> str:
    return f"{_having('=', code)}>.face::after{{background-image:url(cards/{code}.svg)}}"
