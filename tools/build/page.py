"""index.html and its boot script, each joined from its parts in static/."""

import json
import re
from collections.abc import Callable

from cards.stylesheet import stylesheet as card_stylesheet
from game.play.links import DEAL_PARAMETERS
from game.play.records.fields import VERSION
from game.play.records.store import PREFIX
from game.play.view import LOOKS
from game.rules.games import GAMES
from tools.build import boards
from tools.build.node import ROOT, piped_through

STATIC = ROOT / "static"
STYLES = ("theme", "controls", "layout", "board", "effects", "dialogs", "records", "guide")
DIRECTIVE = re.compile(r"<!--#([\w-]+) ?(.*?)-->")


def read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _guide_tabs() -> str:
    return "".join(
        f'<button type="button" data-opens="guide" data-topic="{name}">{rules.title}</button>'
        for name, rules in GAMES.items()
    )


def _game_choice(dialog: str) -> str:
    choices = "".join(
        f'<label><input type="radio" name="{dialog}-game" value="{name}">{rules.title}</label>'
        for name, rules in GAMES.items()
    )
    return f'<div class="segments" role="radiogroup" aria-label="Game">{choices}</div>'


DIRECTIVES: dict[str, Callable[..., str]] = {
    "include": read,
    "styles": lambda: f"<style>{_stylesheet()}</style>",  # inline, to save the cards a round trip
    "icon": lambda name: f'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>',
    "cards": lambda *codes: "".join(map(boards.picture_of, codes)),
    "boards": boards.boards,
    "tabs": boards.tabs,
    "game-choice": _game_choice,
    "guide-tabs": _guide_tabs,
    "guides": lambda: "".join(read(f"guide/{game}.html") for game in GAMES),
    "dialog": lambda name, *title: (
        read("dialogs/frame.html")
        .replace("NAME", name)
        .replace("TITLE", " ".join(title))
        .replace("BODY", read(f"dialogs/{name}.html"))
    ),
}


def html() -> str:
    expanded = _expand((ROOT / "index.html").read_text(encoding="utf-8"))
    return re.sub(r"<!--.*?-->|<p data-source-only>.*?</p>", "", expanded, flags=re.DOTALL)


def _expand(text: str) -> str:
    return DIRECTIVE.sub(lambda found: _expand(DIRECTIVES[found[1]](*found[2].split())), text)


def _stylesheet() -> str:
    sheets = "\n".join([card_stylesheet(), *(read(f"styles/{name}.css") for name in STYLES)])
    return re.sub(r"/\*.*?\*/|^ +", "", sheets, flags=re.DOTALL | re.MULTILINE)


def boot_script(edition: str, facts: dict[str, object]) -> str:
    """The modules import `facts` as "cairn:facts", and loader/EDITION.js as "cairn:edition"."""
    facts = facts | {
        "PREFIX": PREFIX,
        "VERSION": VERSION,
        "LOOKS": LOOKS,
        "DEAL_PARAMETERS": DEAL_PARAMETERS,
    }
    module = "".join(f"export const {name} = {as_script(fact)};" for name, fact in facts.items())
    return piped_through("tools/build/bundle.mjs", edition, text=module)


def as_script(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("</", "<\\/")


def replaced(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise SystemExit(f"The build expects index.html to have {old} exactly once.")
    return text.replace(old, new)
