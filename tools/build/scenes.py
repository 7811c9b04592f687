"""Each landscape of static/scenes as two pictures, for day and night, and the styles that use them.

A game's own scene is part of its board. One that is chosen with `data-scene` is such a picture, so
the browser fetches it only when it shows. Its sky is in the page, for the first frame.
"""

import re
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from game.records.trail import SCENES
from tools.build.files import ROOT, Files
from tools.build.node import minified_css

FOLDER = ROOT / "static" / "scenes"
PAINTS = ROOT / "static" / "styles" / "paints.css"
PARTS = re.compile(r"<style>(.*)</style>\s*<svg ([^>]*)>(.*)</svg>", re.DOTALL)
SKY = re.compile(r"--sky:([^;]+);")


class Picture(NamedTuple):
    address: str
    selector: str
    sky: str
    svg: str


def pictures() -> Files:
    return {each.address: each.svg.encode() for each in _pictures()}


def stylesheet() -> str:
    return "".join(
        f"{each.selector}{{--chosen-sky:{each.sky};--chosen-scene:url({each.address})}}"
        for each in _pictures()
    )


def _pictures() -> Iterator[Picture]:
    paints = minified_css(PAINTS.read_text(encoding="utf-8"))
    for name in SCENES:
        [(colours, frame, shapes)] = PARTS.findall((FOLDER / f"{name}.svg").read_text("utf-8"))
        day, night = SKY.findall(colours)
        start = f'<svg xmlns="http://www.w3.org/2000/svg" {frame}'
        style = f"<style>{escape(paints + colours, quote=False)}</style>"
        rest = f'>{style}<g class="scene {name}">{shapes}</g></svg>'
        chosen = f'[data-scene="{name}"]'
        in_the_dark = f"[data-dark]{chosen},[data-dark] {chosen}"
        yield Picture(f"scenes/{name}.svg", chosen, day, start + rest)
        yield Picture(f"scenes/{name}_night.svg", in_the_dark, night, f'{start} data-dark=""{rest}')
