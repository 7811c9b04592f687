"""index.html, joined from its parts in static/."""

import json
import re
from collections.abc import Callable

from cards.stylesheet import stylesheet as card_stylesheet
from game.rules.games import GAMES
from game.text.language import LANGUAGES
from tools.build import boards
from tools.build.files import ROOT

STATIC = ROOT / "static"
STYLES = (
    *("theme", "scenes", "controls", "layout", "header", "talk", "bars", "board", "piles", "marks"),
    *("win", "sideways", "effects", "dialogs", "choices", "records", "solve", "guide"),
)
DIRECTIVE = re.compile(r"<!--#([\w-]+) ?(.*?)-->")


def read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _game_radios(dialog: str) -> str:
    group = f"{dialog}-game" if dialog == "guide" else "game"  # the guide's need no Python
    return "".join(
        f'<label><input type="radio" name="{group}" value="{name}" id="{dialog}-game-{name}">'
        f"{rules.title}</label>"
        for name, rules in GAMES.items()
    )


def _languages() -> str:
    return "".join(
        f'<option value="{code}" lang="{code}" translate="no">{name}</option>'
        for code, name in LANGUAGES.items()
    )


def _dialog(name: str, *title: str) -> str:
    frame = read("dialogs/frame.html").replace("NAME", name).replace("TITLE", " ".join(title))
    return _for_later(name, frame.replace("BODY", read(f"dialogs/{name}.html")))


def _for_later(name: str, markup: str) -> str:
    """The browser keeps it as text, until static/boot/page.js wants it."""
    return f'<script type="text/html" id="{name}-markup">{markup}</script>'


DIRECTIVES: dict[str, Callable[..., str]] = {
    "include": read,
    "styles": lambda: f"<style>{_stylesheet()}</style>",  # inline, to save the cards a round trip
    "icon": lambda name: f'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>',
    "cards": lambda *codes: "".join(map(boards.picture_of, codes)),
    "boards": lambda: "".join(_for_later(name, boards.board(GAMES[name])) for name in GAMES),
    "tabs": boards.tabs,
    "game-radios": _game_radios,
    "game-choice": lambda dialog: (
        f'<div class="segments" role="radiogroup" aria-label="Game">{_game_radios(dialog)}</div>'
    ),
    "languages": _languages,
    "guides": lambda: "".join(read(f"guide/{game}.html") for game in GAMES),
    "dialog": _dialog,
}


def html() -> str:
    expanded = _expand((ROOT / "index.html").read_text(encoding="utf-8"))
    return re.sub(r"<!--.*?-->|<p data-source-only>.*?</p>", "", expanded, flags=re.DOTALL)


def _expand(text: str) -> str:
    return DIRECTIVE.sub(lambda found: _expand(DIRECTIVES[found[1]](*found[2].split())), text)


def _house_rule_styles() -> str:
    """The guides show what a house rule adds, and hide what it takes away."""
    words = [word for rules in GAMES.values() for group in rules.house_rules for word in group]
    return "".join(
        f'[data-rules~="{word}"] [data-with~="{word}"]{{display:block}}'
        f'[data-rules~="{word}"] [data-without~="{word}"]{{display:none}}'
        for word in words
    )


def _stylesheet() -> str:
    written = (read(f"styles/{name}.css") for name in STYLES)
    sheets = "\n".join([card_stylesheet(), *written, _house_rule_styles()])
    return re.sub(r"/\*.*?\*/|^ +", "", sheets, flags=re.DOTALL | re.MULTILINE)


def as_script(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")


def replaced(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise SystemExit(f"The build expects index.html to have {old} exactly once.")
    return text.replace(old, new)
