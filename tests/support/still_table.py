"""The page's markup and styles with no Python behind them, posed with views made out here."""

import re
from base64 import b64encode
from functools import cache
from gettext import GNUTranslations
from html import escape
from io import BytesIO
from itertools import chain, count

from game.assist.draft import draft_of
from game.assist.led_game import LedGame
from game.deals.numbers import numbered_deck
from game.deals.puzzles import parse_puzzle
from game.rules.games import GAMES, read_rules
from game.solve.games import make_solver
from game.text import ascent, labels, moves, results, trail
from game.text.language import Sentence, language, sentences
from game.text.today import NEXT_TASK
from game.view.table import table_view
from tests.support.helpers import random_game
from tests.support.sessions import (
    NOW,
    act,
    command,
    line_to_a_slip,
    play,
    run_background,
    tap,
    visit,
)
from tools.build import languages, page
from tools.build.page import FACE

MARKUP = """<!doctype html><html lang="en" id="page" data-art><meta charset="utf-8">
<title>Table</title>
<style>{{ stylesheet() }}{{ dialog_styles() }}</style>
{% include "table.html" %}
{% include "icons.svg" %}
{% for rules in GAMES.values() %}{% include "board.html" %}{% endfor %}
{{ dialog("menu", "Menu") }}{{ dialog("keys", "Keyboard shortcuts") }}
"""
FONT_FACE = (
    "@font-face{font-family:Figtree;font-weight:300 900;"
    f"src:url(data:font/woff2;base64,{b64encode(page.FONT.read_bytes()).decode()})}}"
)
HOUSE_RULES = {"tripeaks": "no-wrap,open,streaks", "pyramid": "passes-3,strict,two-piles"}
# The smallest and the largest that a puzzle may be, in the form of the book's lines.
PUZZLES = {
    "tripeaks": {
        "small": "clear 1 6--67----------------------- 598",
        "large": "7 4 A2A7K3K2Q4J9J3Q4K867879T5T97 6Q3J4T285",
    },
    "pyramid": {
        "small": "clear 1 K85------------------------- 23",
        "large": "7 4 A23A45J8Q9TJ2377K5QK9------- 66766748",
    },
}
FAILURE = Sentence("The game could not start. The connection was lost while loading {file}.")
FAILED = {"page": {"data-state": "failed"}, "retry": {"hidden": None}}
CLOCK = {"page": {"data-counters": "clock"}}
LONGEST_LINE = 16  # of moves that an ascent is likely to show
WORDY = "wordy"  # a made-up language


def _lengthened(word):
    return word[0] if word[0].startswith("{") else word[0] + word[0][1 : 1 + len(word[0]) * 2 // 5]


@cache
def _catalogue(code):
    """A language's catalogue. The wordy one is English with every word about 40% longer."""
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
    markup = markup.replace("<style>", f"<style>{FONT_FACE}", 1)
    if not catalogue:
        return markup
    translated = re.sub(r"(?<=>)\w[^<>{]*(?=<)", lambda text: catalogue.gettext(text[0]), markup)
    return translated.replace('lang="en"', f'lang="{"und" if code == WORDY else code}"')


def looking(*names, text_size=100):
    """Settings and link parameters that only the style sheets act on."""
    return {"page": {f"data-{name}": "on" for name in names} | {"style": f"font-size:{text_size}%"}}


def combined(*views):
    """Several views as one, in which later views add to earlier ones."""
    merged = {}
    for view in views:
        for name, attributes in view.items():
            merged[name] = merged.get(name, {}) | attributes
    return merged


def said(**texts):
    return {
        f"status-{part}": {"html": text, "data-has-text": "" if text else None}
        for part, text in texts.items()
    }


@cache
def states(game, rules="classic", code="en"):
    """A view of each state that has a layout of its own, at its wordiest.

    `rules` may also name one of `PUZZLES`.
    """
    language.catalogue = _catalogue(code)
    try:
        if rules in PUZZLES[game]:
            return dict(_puzzle_states(game, PUZZLES[game][rules]))
        return dict(_states(read_rules(game, rules)))
    finally:
        language.catalogue = None


def _losable_deal(rules):
    return visit(f"game={rules.name}&rules={rules.text}&deal={_losable(rules)[0]}")


@cache
def _searched(rules):
    """A game whose par is settled, and a win of it. Every language shares the search."""
    session = _losable_deal(rules)
    line = session.game.best_line = session.game.solver.solution(session.game.start)
    run_background(session)
    return session.game, line


def _with_par(rules):
    session, (searched, _) = _losable_deal(rules), _searched(rules)
    for name in ("par", "best_line", "best_figure", "is_par_settled"):
        setattr(session.game, name, getattr(searched, name))
    run_background(session)  # which settles the target
    return session


@cache
def _analysis(rules):
    """Of the losing line. It is put into words only when it is shown."""
    session = _with_par(rules)
    play(session, _losable(rules)[1])
    command(session, "review")
    act(session, session.table.press("agree", ""))
    run_background(session)
    return session.table.review.analysis


def _states(rules):
    session, line, lost = _with_par(rules), _searched(rules)[1], _losable(rules)[1]
    note = Sentence("Loading the game, {percent}%")(percent=55)
    loading = {"note": {"html": note, "data-has-text": ""}}
    yield "new", view_of(session) | said(text=moves.TIPS[rules.name]()) | loading
    yield "failed", combined(view_of(session), said(text=FAILURE(file="pyodide.asm.wasm")), FAILED)
    play(session, line[:3])
    session.settings.choose("coach", "on")
    hint = said(text=command(session, "hint").message.shown)
    today = {"deal-label": {"html": labels.DAILY_OF(day=language.formats.short_day(NOW))}}
    yield "hint", view_of(session) | hint | ({} if rules.words else today)
    yield "target", view_of(session) | said(text=command(session, "explain-target").message.shown)
    command(session, "watch")
    yield "solution", view_of(session)
    if rules.start_waste_size:
        act(session, session.table.show(_asking(session)))
        yield "pad", view_of(session)

    command(session, "cancel", "restart")
    play(session, lost)
    yield "stuck", view_of(session) | {"dead-end-way-back": {"hidden": None}}
    command(session, "review")
    captions = [session.table.standing_text]
    session.table.review.analysis = _analysis(rules)
    act(session, session.table.press("agree", ""))
    run_background(session)
    for stop in reversed(session.table.review.stops):
        for action in ("page", "show"):
            act(session, session.table.press(action, str(stop)))
            captions.append(session.table.standing_text)
    yield "review", view_of(session) | said(standing=max(captions, key=len))

    command(session, "cancel", "restart")
    session.settings.choose("coach", "off")
    play(session, line)
    run_background(session)
    news = f"{results.BEST_AGAINST_PAR()}\n{results.DAYS_IN_A_ROW(12)}"
    other = NEXT_TASK(task=labels.dotted(labels.title(GAMES["tripeaks"]), "25 Dec"))
    daily = {"win-news": {"html": news}, "win-next": {"html": other}}
    total = {"win-total": {"html": trail.IN_ALL(count="1,234")}}
    won = combined(view_of(session), daily, total)
    yield "won", won
    opened = sentences(trail.CAIRN_FINISHED(), trail.OPENED["back"](name=trail.NAMES["contour"]()))
    yield "finished a cairn", combined(won, {"win-opened": {"html": opened, "hidden": None}})


def _puzzle_states(game, line):
    rules, deal = parse_puzzle(game, line)
    session = visit(f"game={game}")
    act(session, session.open_deal(rules, deal._replace(day=NOW.date())))
    yield "new", view_of(session) | said(text=moves.TIPS[game]())
    while session.game.outcome == "playing":
        *_, draw_if_possible = rules.legal_moves(session.game.history.position)
        play(session, [draw_if_possible])
    command(session, "hint")
    yield session.game.outcome.value, view_of(session)
    command(session, "restart", "watch")
    yield "solution", view_of(session)

    session = visit(f"game={game}&puzzle=ascent")
    yield "ascent", view_of(session) | said(text=ascent.FIRST_SLIP())
    while not session.table.is_over:
        tap(session, *chain(*line_to_a_slip(session.game)))
    over = view_of(session)
    steps = re.findall("<li.*?</li>", over["ascent-line"]["html"])
    yield "ascent over", combined(over, {"ascent-line": {"html": steps[0] * LONGEST_LINE}})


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
    rules, start = session.game.rules, session.game.start
    draft = draft_of(rules, start, unknown={*start.stock, *start.tableau[:18]})
    led_game = LedGame(draft._replace(has_suits=False))
    while led_game.asked is None:
        led_game.step(1)
    return led_game


def view_of(session):
    view = {name: _flat(attributes) for name, attributes in table_view(session).items()}
    view["page"]["data-game"] = session.table.shown.rules.name
    return view | {"app": {"hidden": None}} | said(standing=session.table.standing_text)


def _flat(attributes):
    """The element's attributes, with its text or its children as markup."""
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
