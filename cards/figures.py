"""The jacks, queens and kings. Each rank has one drawing in courts/, which a suit colours."""

import re
from pathlib import Path
from string import Template

from cards.shapes import SUIT_OUTLINES, svg

DRAWINGS = Path(__file__).parent / "courts"
PALETTE = {
    "sheen": "#ffffff1c",
    "gold": "#f0b84f",
    "old_gold": "#d9972f",
    "teal": "#2f8486",
    "line": "#2b1d1a",
}
COMPLEXIONS = {
    "C": {"skin": "#c98f66", "hair": "#3a2723", "beard": "#6d7f82", "whiskers": "#e4eae6"},
    "D": {"skin": "#f5d0b0", "hair": "#b9622b", "beard": "#c07a3e", "whiskers": "#8f4f22"},
    "H": {"skin": "#e2ac83", "hair": "#33262b", "beard": "#7d5a48", "whiskers": "#46302a"},
    "S": {"skin": "#efc39e", "hair": "#7a4a2e", "beard": "#a5bab8", "whiskers": "#f4f6f1"},
}
# What stands at each suit's shoulder: a pine, a sceptre, a flower and a sword.
PROPS = {
    "C": "<path d='M13 60v40' stroke='#7a4a2e' stroke-width='2.4'/>"
    "<path d='m13 30 6 13h-3l6 12h-4l6 12H2l6-12H4l6-12H7z' fill='$teal'/>",
    "D": "<path d='M13 52v48M9 58h8' stroke='$old_gold' stroke-width='2.6'/>"
    "<path d='m13 33 3 9 7 3-7 3-3 9-3-9-7-3 7-3z' fill='$gold'/>",
    "H": "<path d='M12 52h2v15q2-7 9-7-1 8-9 10v30h-2V66q-8-2-9-10 7 0 9 7z' fill='$teal'/>"
    "<path d='m6 38 4 4 3-6 3 6 4-4v8a7 7 0 0 1-14 0z' fill='$ink'/>",
    "S": "<path d='m13 26 3.5 7v35h-7V33z' fill='#a5bab8'/>"
    "<path d='M5 68h16m-8 0v32' stroke='$old_gold' stroke-width='3' stroke-linecap='round'/>",
}
SUN = "<circle cx='50' cy='42' r='36' fill='#f5b642' opacity='.2'/>"
# All three share their calm eyes, nose and cheeks.
FEATURES = (
    "<path d='M40 41.5q3 2.8 6 0m8 0q3 2.8 6 0' fill='none' stroke='$line' stroke-width='1.5'"
    " stroke-linecap='round'/><path d='M50 41l2.6 7.5H50z' fill='#7a301a55'/>"
    "<g fill='#d9503f44'><circle cx='40.5' cy='47.5' r='2.8'/>"
    "<circle cx='59.5' cy='47.5' r='2.8'/></g>"
)
EMBLEM = "<path transform='translate(37.5 72.5) scale(.25)' fill='#fffefa' d='$pip'/>"


def figure_svg(code: str, ink: str) -> str:
    """A bust robed in the suit's ink. It wears its pip, since a narrow card shows no other."""
    rank, suit = code[0], code[1]
    drawing = re.sub(r"<!--.*?-->|\n", "", (DRAWINGS / f"{rank}.svg").read_text())
    colours = PALETTE | COMPLEXIONS[suit] | {"ink": ink}
    layers = Template(SUN + PROPS[suit] + drawing + FEATURES + EMBLEM)
    return svg(100, 100, layers.substitute(colours, pip=SUIT_OUTLINES[suit]))
