"""The table while Python loads, played against the engine. Python never starts here."""

import json
from datetime import date
from random import Random

import pytest

from game.deals.dealer import daily_deal
from game.deals.numbers import numbered_deck
from game.rules.deck import deck_text
from game.rules.games import GAMES
from game.rules.position import NEXT, STOCK
from game.view.attributes import place_id
from game.view.cards import card_view
from game.view.table import table_view
from tests.support.helpers import VARIANTS, each_game
from tests.support.memory_storage import MemoryStorage
from tests.support.sessions import command, tap, visit
from tools.build.early_deals import DAYS, FIRST_DAILY, dailies

ALSO_SHOWN = ("moves", "score", "resets", "run", "run-counter", "undo", "redo", "deal-rules")
PRESS_AND_COMPARE = """json => JSON.parse(json).flatMap(([selector, view], step) => {
  document.querySelector(selector)?.click();
  return Object.entries(view).flatMap(([id, attributes]) => {
    const element = document.getElementById(id);
    const read = name => (name === "text" ? element.textContent : element.getAttribute(name));
    const wrong = Object.entries(attributes).filter(([name, value]) => read(name) !== value);
    return wrong.map(([name, value]) => `${step}: ${id} ${name} is ${read(name)}, not ${value}`);
  });
})"""


@pytest.fixture
def early(new_player, host):
    player = new_player()
    player.page.clock.pause_at("2027-03-04T12:00")  # the loader waits for a frame

    def arrive(query):
        player.page.goto(f"{host.address}?{query}", wait_until="domcontentloaded")
        player.page.wait_for_selector("#app")
        return player

    return arrive


def shown(session):
    view = table_view(session)
    names = [*card_view(session.table), *ALSO_SHOWN]
    has_next = NEXT in session.game.rules.piles
    return {name: view[name] for name in names if has_next or name != place_id(NEXT)}


def differences(player, steps):
    """Each step is a button to press, and what the engine then shows."""
    return player.page.evaluate(PRESS_AND_COMPARE, json.dumps(steps))[:5]


@pytest.mark.parametrize(("query", "label"), [("", "Easy"), ("level=winnable", "Winnable")])
def test_a_first_table_is_easy_unless_a_level_is_asked_for(early, query, label):
    assert early(query).page.text_content("#deal-label") == label


def careless_game(session, rng, length=90):
    """Yields the selector of each button pressed: mostly for legal moves, and some of anything."""
    table = session.table
    for _ in range(length):
        position, luck = table.history.position, rng.random()
        moves = list(table.rules.legal_moves(position)) if position.cards_left else []
        if luck < 0.12 or not moves:
            name = rng.choice(("undo", "undo", "redo"))
            command(session, name)
            yield f"#{name}"
            continue
        anywhere = [(rng.choice((*table.rules.layout.slots, *table.rules.piles)),)]
        for place in rng.choice(anywhere if luck < 0.3 else moves[:-1] or moves):
            tap(session, place)
            yield f"[data-place='{place}']"


@each_game
def test_it_shows_what_the_engine_shows_and_the_engine_can_replay_it(early, game):
    for seed, rules in enumerate(each for each in VARIANTS if each.name == game):
        marks = ("on", "off")[seed % 2]
        query = f"game={game}&deal={seed + 1}&rules={rules.text}&mark-playable={marks}"
        session = visit(query)
        steps = [("#nothing", shown(session))]
        steps += [(selector, shown(session)) for selector in careless_game(session, Random(seed))]
        player = early(query)
        assert differences(player, steps) == [], rules
        replayed = visit(query, MemoryStorage(player.stored())).game.history
        assert (replayed.texts, replayed.cursor) == (
            session.game.history.texts,
            session.game.history.cursor,
        )


def test_it_resumes_any_saved_game_with_its_undo_and_redo(early):
    player = early("")
    for seed, rules in enumerate(VARIANTS[::3]):
        session = visit(f"game={rules.name}&rules={rules.text}")
        list(careless_game(session, Random(seed), 50))
        player.page.evaluate(
            "items => { localStorage.clear(); Object.assign(localStorage, items); }",
            session.storage.items,
        )
        names = ("undo", "undo", "redo")
        steps = [(f"#{name}", command(session, name) and shown(session)) for name in names]
        assert differences(early(""), steps) == [], rules


def test_every_kind_of_link_shows_its_cards(early):
    deck = numbered_deck(2**31 - 1)
    links = {
        f"deal={2**31 - 1}": deck,
        f"cards={deck_text(deck, '')}": deck,
        "daily=2026-10-02": daily_deal("pyramid", date(2026, 10, 2)).cards,
        "daily=today": daily_deal("pyramid", date(2027, 3, 4)).cards,
    }
    for query, cards in links.items():
        faces = early(f"game=pyramid&{query}").faces()
        assert faces == {str(slot): card.code for slot, card in enumerate(cards[:28])}, query


def test_the_listed_dailies_are_the_real_ones():
    last = date.fromordinal(FIRST_DAILY.toordinal() + DAYS - 1)
    assert [dailies()[game][-1] for game in GAMES] == [
        daily_deal(game, last).number for game in GAMES
    ]


def test_drags_and_keys_play_and_are_announced(early):
    player = early("game=pyramid&deal=617")
    player.mouse_drag(player.point(21), player.point(25))
    assert (player.counter("moves"), player.status) == (1, "8 of diamonds and 5 of hearts removed.")
    player.mouse_drag(player.point(22), player.point(26))
    assert player.counter("moves") == 1
    for key in ("Home", "Enter", "ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    assert player.status == "3 of diamonds and 10 of clubs removed."
    assert player.page.evaluate("document.activeElement.matches('[data-card][tabindex=\"0\"]')")
    for key in ("d", "d", "u"):
        player.page.keyboard.press(key)
    assert (player.counter("moves"), player.counter("stock"), player.state) == (3, 23, "loading")


def test_the_guide_opens_at_once(early):
    player = early("game=pyramid")
    player.press("Guide")
    assert player.page.get_by_role("dialog", name="Guide").is_visible()
    player.press("Close")
    player.tap(STOCK)
    assert player.counter("moves") == 1
