"""The page's markup and styles with no Python behind them, posed with views made out here."""

import re
from functools import cache
from gettext import GNUTranslations
from html import escape
from io import BytesIO
from itertools import count

from game.assist.draft import Draft
from game.assist.led_game import lead_from
from game.deals.numbers import numbered_deck
from game.rules.deck import CARDS
from game.rules.games import GAMES, read_rules
from game.solve.games import make_solver
from game.text import coaching, labels, moves, results
from game.text.cards import card_name
from game.text.language import Sentence, language, sentences
from game.view.markup import FACE
from game.view.table import standing_text, table_view
from tests.support.helpers import random_game
from tests.support.sessions import NOW, act, command, play, visit
from tools.build import languages, page

MARKUP = """<!doctype html><html lang="en" id="page" data-art><meta charset="utf-8">
<title>Table</title>
<style>{{ stylesheet() }}</style>
{% include "table.html" %}
{% include "icons.svg" %}
{% for rules in GAMES.values() %}{% include "board.html" %}{% endfor %}
"""
HOUSE_RULES = {"tripeaks": "no-wrap,open,streaks", "pyramid": "passes-3,strict,two-piles"}
FAILURE = Sentence("The game could not start. The connection was lost while loading {file}.")
FAILED = {"page": {"data-state": "failed"}, "retry": {"hidden": None}}
WORDY = "wordy"  # a made-up language


def _lengthened(word):
    return word[0] if word[0].startswith("{") else word[0] + word[0][1 : 1 + len(word[0]) * 2 // 5]


@cache
def _catalogue(code):
    """The wordy language is English with every word about 40% longer."""
    if code == "en":
        return None
    catalogue = languages.template() if code == WORDY else languages.read(code)
    for message in catalogue if code == WORDY else ():
        forms = message.id if message.pluralizable else [message.id]
        longer = tuple(re.sub(r"\{\w+\}|[A-Za-z]+", _lengthened, form) for form in forms)
        message.string = longer if message.pluralizable else longer[0]
    return GNUTranslations(BytesIO(languages.compiled(catalogue)))


def html(code="en"):
    markup, catalogue = page.render(MARKUP), _catalogue(code)
    if not catalogue:
        return markup
    translated = re.sub(r"(?<=>)\w[^<>{]*(?=<)", lambda text: catalogue.gettext(text[0]), markup)
    return translated.replace('lang="en"', f'lang="{"und" if code == WORDY else code}"')


def looking(*names, text_size=100):
    """Settings and link parameters that only the style sheets act on."""
    return {"page": {f"data-{name}": "on" for name in names} | {"style": f"font-size:{text_size}%"}}


def combined(*views):
    """Later views add to earlier ones."""
    merged = {}
    for view in views:
        for name, attributes in view.items():
            merged[name] = merged.get(name, {}) | attributes
    return merged


def said(**texts):
    return {f"status-{part}": {"html": text} for part, text in texts.items()}


@cache
def states(game, rules="classic", code="en"):
    """A view of each state that has a layout of its own, with the most that it ever says."""
    language.catalogue = _catalogue(code)
    try:
        return dict(_states(read_rules(game, rules)))
    finally:
        language.catalogue = None


def _states(rules):
    number, lost = _losable(rules)
    session = visit(f"game={rules.name}&rules={rules.text}&deal={number}")
    line = session.game.solver.solution(session.game.start)
    session.game.best_line = line
    first, second = card_name(CARDS["QD"]), card_name(CARDS["AD"])
    move = (
        moves.DO_PAIR(first=first, second=second)
        if rules.playable_piles
        else moves.DO_PLAY(card=first)
    )

    loading = {"note": {"html": Sentence("Loading the game, {percent}%")(percent=55)}}
    yield "new", _view(session) | said(text=moves.TIPS[rules.name]()) | loading
    yield "failed", combined(_view(session), said(text=FAILURE(file="pyodide.asm.wasm")), FAILED)
    play(session, line[:3])
    session.settings.choose("coach", "on")
    hint = said(text=command(session, "hint").message.shown)
    today = labels.DAILY_OF(day=language.formats.short_day(NOW))
    yield "hint", _view(session) | hint | {"deal-label": {"html": today}}
    command(session, "watch")
    yield "solution", _view(session)
    if rules.start_waste_size:
        act(session, session.table.show(_asking(session)))
        yield "pad", _view(session)

    command(session, "cancel", "restart")
    play(session, lost)
    yield "stuck", _view(session) | {"offer-way-back": {"hidden": None}}
    command(session, "review")
    blame = coaching.HOW_NEAR(12), coaching.BAD_LUCK(number=23), coaching.SAVING_MOVE(move=move)
    yield "review", _view(session) | said(standing=sentences(*blame))

    command(session, "cancel", "restart")
    session.settings.choose("coach", "off")
    play(session, line)
    news = f"{results.BEST_AGAINST_PAR()}\n{results.DAYS_IN_A_ROW(12)}"
    other = results.OTHER_DAILY(game=labels.title(GAMES["tripeaks"]))
    daily = {"win-news": {"html": news}, "win-other-daily": {"html": other, "hidden": None}}
    yield "won", _view(session) | daily | {"win-next": {"class": None}}


@cache
def _losable(rules):
    """A winnable deal's number, and a line that gets stuck in it."""
    for number in count(1):
        start, line = rules.start(numbered_deck(number)), []
        for position, move in random_game(rules, number, 400):
            line.append(move)
            if rules.outcome(rules.after(position, move)) == "stuck":
                if make_solver(rules, start).can_win(start):
                    return number, line
                break
    raise LookupError(rules)


def _asking(session):
    """A game in another app, in which an unknown card has just turned up."""
    session.drafts.draft = draft = Draft(GAMES[session.game.rules.name])
    draft.has_suits = False
    for index in draft.face_up:
        draft.cards[index] = session.game.deal.cards[index]
    led_game = lead_from(draft)
    while led_game.asked is None:
        led_game.step(1)
    return led_game


def _view(session):
    view = {name: _flat(attributes) for name, attributes in table_view(session).items()}
    view["page"]["data-game"] = session.table.shown.rules.name
    return view | {"app": {"hidden": None}} | said(standing=standing_text(session.table))


def _flat(attributes):
    """With its text or its children as markup."""
    flat = {name: value for name, value in attributes.items() if name not in ("text", "children")}
    if "text" in attributes:
        flat["html"] = escape(attributes["text"], quote=False)
    if "children" in attributes:
        flat["html"] = "".join(_markup(tag, _flat(child)) for tag, child in attributes["children"])
    return flat


def _markup(tag, flat):
    inside = flat.pop("html", FACE if flat.get("class") == "card" else "")
    named = "".join(f' {name}="{value}"' for name, value in flat.items() if value is not None)
    return f"<{tag}{named}>{inside}</{tag}>"
