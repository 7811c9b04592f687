"""The style sheet that draws any card from its code alone.

Painting a card is then one attribute: `data-card` on the table, `data-face` anywhere else.
"""

from pathlib import Path
from urllib.parse import quote

from cards.shapes import rank_svg, suit_svg
from game.rules.deck import ACE, JACK, ORDERED_DECK, RANK_LETTERS, SUIT_NAMES

FOLDER = Path(__file__).parent
COURTS = [card.code for card in ORDERED_DECK if card.rank >= JACK]

# Where the pips of a large card go, in percent. The lower half is the upper one turned round,
# less the pips that only the upper half has.
Spots = tuple[tuple[float, float], ...]
LEFT, MIDDLE, RIGHT = 31, 50, 69
TOP_PAIR = ((LEFT, 15), (RIGHT, 15))
INNER_PAIR = ((LEFT, 38.3), (RIGHT, 38.3))
MIDDLE_PAIR = ((LEFT, 50), (RIGHT, 50))
CENTRE = ((MIDDLE, 50),)
PIPS: dict[str, tuple[Spots, Spots]] = {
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
    rules = [
        f":root{{--back:{data_url((FOLDER / 'back.svg').read_text())}}}",
        *(_rank_rule(rank, letter) for rank, letter in enumerate(RANK_LETTERS, start=1)),
        *(_suit_rule(letter, name) for letter, name in SUIT_NAMES.items()),
        *(f"{_having('=', code)}{{--figure:url(cards/{code}.svg)}}" for code in COURTS),
    ]
    return "\n".join([(FOLDER / "faces.css").read_text(), *rules])


def _having(match: str, text: str) -> str:
    return f'[data-card{match}"{text}"],[data-face{match}"{text}"]'


def _suit_rule(letter: str, name: str) -> str:
    return f"{_having('$=', letter)}{{--suit:{data_url(suit_svg(letter))};--colour:var(--{name})}}"


def _rank_rule(rank: int, letter: str) -> str:
    properties = [f"--rank:{data_url(rank_svg(letter))}"]
    if letter in PIPS:
        both_halves, upper_only = PIPS[letter]
        properties.append(f"--upper-pips:{_pips(both_halves + upper_only)}")
        properties.append(f"--lower-pips:{_pips(both_halves)}")
    elif rank == ACE:
        properties.append(f'--value:"{rank}";--upper-pips:var(--suit) center/50% no-repeat')
    else:
        properties.append(f'--value:"{rank}";--big-pip:none')
    return f"{_having('^=', letter)}{{{';'.join(properties)}}}"


def _pips(spots: Spots) -> str:
    return ",".join(f"var(--suit) {x}% {y}%/19.5% no-repeat" for x, y in spots)
