"""index.html, rendered by Jinja from its parts in static/."""

import json
import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cards.stylesheet import stylesheet as card_stylesheet
from game.rules.games import GAMES
from game.rules.layout import CARD_WIDTH
from game.text.language import LANGUAGES
from tools.build import scenes
from tools.build.files import ROOT
from tools.build.node import PACKAGES, minified_css

STATIC = ROOT / "static"
FONT = PACKAGES / "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"
FACE = '<span class="face"></span>'  # the inside of any card; cards/faces.css draws on it
PICTURE = re.compile(r"url\(((?:cards|scenes)/\w+\.svg)\)")  # a file that the styles ask for
STYLES = (
    *("theme", "scenes", "controls", "layout", "header", "counters", "talk", "bars"),
    *("board", "piles", "marks", "review", "cairn", "endings", "win", "sideways", "effects"),
)
DIALOG_STYLES = (
    *("dialogs", "tiles", "choices", "records"),
    *("puzzles", "solve", "guide", "today", "trail"),
)


def read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def html() -> str:
    return render((ROOT / "index.html").read_text(encoding="utf-8"))


def dialogs() -> str:
    return render(read("dialogs.html"))


def render(template: str) -> str:
    return _jinja().from_string(template).render()


@cache
def _jinja() -> Environment:
    """The templates' environment, with the names below and the macros of static/macros.html."""
    jinja = Environment(
        loader=FileSystemLoader(STATIC),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(
        CARD_WIDTH=CARD_WIDTH,
        FACE=Markup(FACE),
        GAMES=GAMES,
        LANGUAGES=LANGUAGES,
        stylesheet=_stylesheet,
        dialog_styles=_dialog_styles,
    )
    macros = vars(jinja.get_template("macros.html").module)
    jinja.globals.update({name: macro for name, macro in macros.items() if callable(macro)})
    return jinja


@cache
def _stylesheet() -> Markup:
    """The table's styles. Inside the page, they save a round trip before the first cards."""
    written = (read(f"styles/{name}.css") for name in STYLES)
    sheets = [card_stylesheet(), scenes.stylesheet(), *written]
    return Markup(minified_css("\n".join(sheets)))


@cache
def _dialog_styles() -> Markup:
    """The dialogs' styles, which the browser reads only when one is first opened."""
    written = (read(f"styles/{name}.css") for name in DIALOG_STYLES)
    return Markup(minified_css("\n".join([*written, _house_rule_styles()])))


def _house_rule_styles() -> str:
    """Styles that make the guides show what a house rule adds, and hide what it takes away."""
    words = [word for rules in GAMES.values() for group in rules.house_rules for word in group]
    return "".join(
        f'[data-rules~="{word}"] [data-with~="{word}"]{{display:block}}'
        f'[data-rules~="{word}"] [data-without~="{word}"]{{display:none}}'
        for word in words
    )


def as_script(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")


def replaced(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise SystemExit(f"The build expects the page to have {old} exactly once.")
    return text.replace(old, new)
