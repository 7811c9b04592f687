"""The table's markup and styles with no Python behind them, posed by setting attributes."""

from game.rules.deck import ORDERED_DECK
from game.rules.games import GAMES
from tools.build import page

MARKUP = """<!doctype html><html lang="en" id="page" data-art><meta charset="utf-8">
<title>Table</title>
<!--#styles-->
<!--#include table.html-->
<!--#include icons.svg-->
<!--#boards-->"""
# Only what differs from the last pose is touched, which keeps a sweep quick.
POSE = """const byId = (id) => document.getElementById(id);
const unposed = new Map();
let posedGame;

function read(element, name) {
  return name === "html" ? element.innerHTML : element.getAttribute(name);
}

function pose(game, view) {
  if (posedGame !== game) {
    byId("board-home").replaceChildren(byId(`board-${game}`).content.cloneNode(true));
    byId("page").dataset.shape = document.querySelector(".board").dataset.shape;
    posedGame = game;
  }
  const wanted = new Map(unposed);
  for (const [id, attributes] of Object.entries(view)) {
    for (const [name, value] of Object.entries(attributes)) wanted.set(`${id} ${name}`, value);
  }
  for (const [key, value] of wanted) {
    const [id, name] = key.split(" ");
    const element = byId(id);
    if (!element) continue; // the other game's
    if (!unposed.has(key)) unposed.set(key, read(element, name));
    if (read(element, name) === value) continue;
    if (name === "html") element.innerHTML = value;
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}"""
SHOWN, HIDDEN = {"hidden": None}, {"hidden": ""}
HINT = (
    "Pair the 7 of diamonds with the 6 of spades on the waste. That keeps the game winnable, "
    "and frees the queen."
)
CAPTION = (
    "Move 23 of 48: you played the 7 of diamonds, and the game could no longer be won. "
    "Drawing from the stock and then playing the queen of spades would have kept it open."
)


def html():
    return f"{page._expand(MARKUP)}<script>{POSE}</script>"


def pose(tab, game, *views):
    tab.evaluate("([game, view]) => pose(game, view)", [game, combined(game, *views)])


def combined(game, *views):
    """Later views add to earlier ones."""
    merged = {}
    for view in (dealt(game), *views):
        for name, attributes in view.items():
            merged[name] = merged.get(name, {}) | attributes
    return merged


def text(**texts):
    return {name.replace("_", "-"): {"html": value} | SHOWN for name, value in texts.items()}


def face(index):
    code = ORDERED_DECK[(index * 19 + 41) % 52].code
    return {"data-card": code, "data-shows": "face", "aria-label": code}


def dealt(game):
    rules = GAMES[game]
    view = {"app": SHOWN, f"tab-{game}": {"aria-current": "true"}, "daily": {"data-unplayed": ""}}
    for slot in rules.layout.slots:
        is_covered = bool(rules.layout.children[slot])
        back = {"data-shows": "back", "aria-hidden": "true", "tabindex": "-1"}
        covered = back if rules.hides_covered_cards else face(slot) | {"aria-disabled": "true"}
        view[f"place-{slot}"] = covered if is_covered else face(slot)
    view["place-stock"] = {"data-shows": "back", "data-stacked": "", "aria-label": "Stock, 23"}
    view["place-waste"] = face(28)
    if rules.playable_piles:
        view["place-foundation"] = {"aria-label": "Foundation"}
    else:
        view |= text(score="120") | {"score-counter": SHOWN}
    return view | text(stock_count="23", deal_label="Winnable", moves="12", par="41")


def house_rules(game):
    if game == "tripeaks":
        return (
            {f"place-{slot}": face(slot) | {"aria-disabled": "true"} for slot in range(18)}
            | text(deal_label="Your deal", deal_rules="No wrap · Open · Streaks", run="12")
            | text(score="84900", par="84900")
            | {"page": {"data-rules": "no-wrap open streaks"}}
            | {"run-counter": SHOWN | {"data-size": "3"}}
        )
    return text(deal_rules="3 passes · Strict · Two piles", resets="2", par="≤52") | {
        "page": {"data-rules": "passes-3 strict two-piles"},
        "resets-counter": SHOWN,
        "place-next": face(29) | {"data-stacked": ""},
        "place-stock": {"data-shows": "draw", "aria-label": "Draw, 23 left"},
    }


def bar(name):
    return {"play-controls": HIDDEN, f"{name}-controls": SHOWN}


def won(game):
    stones = "<li data-earned>Won<li data-earned>Without help<li>In 44 moves or fewer"
    return (
        {f"place-{slot}": HIDDEN for slot in GAMES[game].layout.slots}
        | {"win": SHOWN, "win-cairn": {"data-stones": "2"}}
        | text(win_title="You won", win_result="48 moves. Par is 41.", win_stones=stones)
        | text(win_news="Your longest run yet: 14\n3 days in a row")
        | text(win_other_daily="Play today's Pyramid")
    )


LOST = {"verdict": {"html": "Cannot be won", "data-verdict": "lost"} | SHOWN}
RANKS = "".join(f"<button>{rank}</button>" for rank in ["A", *range(2, 11), *"JQK"])
STATES = {
    "quiet": {},
    "hint": text(status_text=HINT, deal_label="Daily, 25 Dec", verdict="Winnable"),
    "stuck": text(status_standing="No moves left.")
    | LOST
    | {f"offer-{name}": SHOWN for name in ("rewind", "review", "way-back")},
    "review": bar("review") | text(status_standing=CAPTION),
    "solution": bar("solution")
    | text(status_standing=CAPTION, pause_label="Pause")
    | {"solution-restart": HIDDEN},
    "pad": bar("pad")
    | text(status_standing="Which card turned up in row 3, place 4?", table_ranks=RANKS),
}
