"""The style sheet that draws any card from its code alone.

Painting a card is then one attribute: `data-card` on the table, `data-face` anywhere else.
"""

from pathlib import Path
from urllib.parse import quote

from cards.shapes import rank_svg, suit_svg
from game.rules.deck import ACE, JACK, ORDERED_DECK, RANK_LETTERS, SUIT_NAMES

FOLDER = Path(__file__).parent
SUIT_SYMBOLS = dict(zip(SUIT_NAMES, "♣♦♥♠", strict=True))
LARGE_CARD = "(min-width: 88px)"  # as in faces.css
COURTS = [card.code for card in ORDERED_DECK if card.rank >= JACK]

# Where the pips of a large card go, in percent. The lower half is the upper one turned round,
# less the pips that only the upper half has.
Spots = tuple[tuple[float, float], ...]
MOST_PIPS = 5
OFF_THE_CARD = "0 -99cqw"  # for an unused layer; Firefox drops a whole mask if one layer is `none`
LEFT, MIDDLE, RIGHT = 31, 50, 69
TOP_PAIR = ((LEFT, 15), (RIGHT, 15))
INNER_PAIR = ((LEFT, 38.3), (RIGHT, 38.3))
MIDDLE_PAIR = ((LEFT, 50), (RIGHT, 50))
CENTRE = ((MIDDLE, 50),)
PIPS: dict[str, tuple[Spots, Spots]] = {
    "A": ((), CENTRE),
    "2": (((MIDDLE, 15),), ()),
    "3": (((MIDDLE, 15),), CENTRE),
    "4": (TOP_PAIR, ()),
    "5": (TOP_PAIR, CENTRE),
    "6": (TOP_PAIR, MIDDLE_PAIR),
    "7": (TOP_PAIR, (*MIDDLE_PAIR, (MIDDLE, 32.5))),
    "8": ((*TOP_PAIR, (MIDDLE, 32.5)), MIDDLE_PAIR),
    "9": ((*TOP_PAIR, *INNER_PAIR), CENTRE),
    "T": ((*TOP_PAIR, *INNER_PAIR, (MIDDLE, 26.6)), ()),
}


def data_url(svg: str) -> str:
    one_line = " ".join(svg.replace('"', "'").split())
    return 'url("data:image/svg+xml,' + quote(one_line, safe=" '/:=,()") + '")'


def stylesheet() -> str:
    back = data_url((FOLDER / "back.svg").read_text())
    rules = [
        f'[data-shows="back"]>.face{{background-image:{back}}}',
        *(_rank_rule(rank, letter) for rank, letter in enumerate(RANK_LETTERS, start=1)),
        *(_suit_rule(letter, name) for letter, name in SUIT_NAMES.items()),
        *(f"{_having('=', code)}{{--figure:url(cards/{code}.svg)}}" for code in COURTS),
    ]
    return "\n".join([(FOLDER / "faces.css").read_text(), *rules])


def _having(match: str, text: str) -> str:
    return f'[data-card{match}"{text}"],[data-face{match}"{text}"]'


def _inked(having: str, part: str, svg: str, layers: int) -> str:
    """Not through a custom property, which would have every card parse the image again."""
    images = ",".join([data_url(svg)] * layers)
    return f":is({having}) .face::{part},:is({having}) .lower-half::{part}{{mask-image:{images}}}"


def _suit_rule(letter: str, name: str) -> str:
    having, svg = _having("$=", letter), suit_svg(letter)
    return (
        f'{having}{{--colour:var(--{name});--suit-text:"{SUIT_SYMBOLS[letter]}"}}'
        f"{_inked(having, 'after', svg, 2)}"
        f"@container {LARGE_CARD}{{{_inked(having, 'after', svg, 1 + MOST_PIPS)}}}"
    )


def _rank_rule(rank: int, letter: str) -> str:
    both_halves, upper_only = PIPS.get(letter, ((), ()))
    properties = [
        f'--rank-text:"{letter.replace("T", "10")}"',
        f"--pips:{_pips(both_halves + upper_only)}",
        f"--lower-pips:{_pips(both_halves)}",
    ]
    if rank == ACE:
        properties.append(f'--value:"{rank}";--pip-size:50%')
    elif rank >= JACK:
        properties.append(f'--value:"{rank}";--big-pip:{OFF_THE_CARD}')
    having = _having("^=", letter)
    return f"{having}{{{';'.join(properties)}}}{_inked(having, 'before', rank_svg(letter), 1)}"


def _pips(spots: Spots) -> str:
    """The style sheet always draws the most pips that a half can have; spares go off the card."""
    spares = [OFF_THE_CARD] * (MOST_PIPS - len(spots))
    return ",".join([*(f"{x}% {y}%" for x, y in spots), *spares])
