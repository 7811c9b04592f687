"""Plays the boot script's table against the engine."""

import json
from itertools import pairwise

from game.rules.position import NEXT
from game.view.attributes import place_id
from game.view.cards import card_view
from game.view.counters import counters_view
from game.view.table import table_view
from tests.support.sessions import command, tap

ALSO_SHOWN = ("undo", "redo", "win", "board-home", "new-game-label", "restart-label")
PRESS_AND_COMPARE = """json => JSON.parse(json).flatMap(([selector, news], step) => {
  const view = (window.view = { ...(step ? window.view : {}), ...news });
  document.querySelector(selector)?.click();
  return Object.entries(view).flatMap(([id, attributes]) => {
    const element = document.getElementById(id);
    const fan = () => [...element.children].map(it => it.dataset.face).join();
    if (attributes.children) {
      const faces = attributes.children.map(([, it]) => it["data-face"]).join();
      return fan() === faces ? [] : `${step}: ${id} is ${fan()}, not ${faces}`;
    }
    const read = name => (name === "text" ? element.textContent : element.getAttribute(name));
    const wrong = Object.entries(attributes).filter(([name, value]) => read(name) !== value);
    return wrong.map(([name, value]) => `${step}: ${id} ${name} is ${read(name)}, not ${value}`);
  });
})"""


def shown(session):
    view = table_view(session)
    names = [*card_view(session.table), *counters_view(session.table), *ALSO_SHOWN]
    unused = [
        "target-counter",  # only Python knows par, and so the target
        *([] if NEXT in session.game.rules.piles else [place_id(NEXT)]),
    ]
    return {name: view[name] for name in names if name not in unused}


def changed(before, after):
    return {name: value for name, value in after.items() if before.get(name) != value}


def differences(player, steps):
    """Each step is a button to press, and what the engine then shows."""
    views = [{}, *(view for _, view in steps)]
    news = [(step[0], changed(*pair)) for step, pair in zip(steps, pairwise(views), strict=True)]
    return player.page.evaluate(PRESS_AND_COMPARE, json.dumps(news))[:5]


def store(player, items):
    script = "items => { localStorage.clear(); Object.assign(localStorage, items); }"
    player.page.evaluate(script, items)


def careless_game(session, rng, length=90):
    """Yields the selector of each button pressed: mostly for legal moves, and some of anything."""
    table = session.table
    for _ in range(length):
        position, luck = table.history.position, rng.random()
        moves = list(table.rules.legal_moves(position)) if position.cards_left else []
        if luck < 0.12 or not moves:
            name = rng.choice(("undo", "redo") * 8 + ("restart",))
            command(session, name)
            yield f"#play-controls [data-command={name}]"
            continue
        anywhere = [(rng.choice((*table.rules.layout.slots, *table.rules.piles)),)]
        for place in rng.choice(anywhere if luck < 0.3 else moves[:-1] or moves):
            tap(session, place)
            yield f"[data-place='{place}']"
