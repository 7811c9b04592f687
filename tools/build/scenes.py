"""Each landscape of static/scenes as two pictures, for day and night, and the styles that use them.

The browser fetches a picture only when it shows. Its sky is in the page, for the first frame.
"""

import re
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from game.records.trail import SCENES
from tools.build.files import ROOT, Files
from tools.build.node import minified_css

FOLDER = ROOT / "static" / "scenes"
PAINTS = FOLDER / "paints.css"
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
        f"{each.selector}{{--sky:{each.sky};--landscape:url({each.address})}}"
        for each in _pictures()
    )


def _pictures() -> Iterator[Picture]:
    paints = minified_css(PAINTS.read_text(encoding="utf-8"))
    for name in SCENES:
        drawing = (FOLDER / f"{name}.svg").read_text(encoding="utf-8")
        day, night = SKY.findall(drawing)
        by_day = drawing.replace("<style>", f"<style>{escape(paints, quote=False)}")
        by_night = by_day.replace("<svg ", '<svg data-dark="" ')
        chosen = f'[data-scene="{name}"]'
        in_the_dark = f"[data-dark]{chosen},[data-dark] {chosen}"
        yield Picture(f"scenes/{name}.svg", chosen, day, by_day)
        yield Picture(f"scenes/{name}_night.svg", in_the_dark, night, by_night)
