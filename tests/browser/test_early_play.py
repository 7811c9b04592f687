"""The table while Python loads, played against the engine. Python never starts here."""

from datetime import date
from random import Random

import pytest

from game.deals.dealer import daily_deal
from game.deals.numbers import numbered_deck
from game.play.change import Change
from game.records.store import Store
from game.rules.deck import deck_text
from game.rules.games import GAMES
from game.rules.position import STOCK
from game.share.links import Link
from game.view.cards import card_view
from game.view.table import table_view
from game.visit.arrival import arrive
from game.visit.commands import command
from game.visit.session import Session
from tests.support.helpers import VARIANTS, each_game
from tests.support.memory_storage import MemoryStorage
from tools.build.early_deals import DAYS, FIRST_DAILY, dailies

ALSO_SHOWN = ("moves", "score", "resets", "run", "run-counter", "undo", "redo", "deal-rules")
PRESS_AND_READ = """([selectors, wanted]) => selectors.map(selector => {
  document.querySelector(selector)?.click();
  const read = (element, name) => name === "text" ? element.textContent : element.getAttribute(name);
  return Object.fromEntries(Object.entries(wanted).map(([id, names]) =>
    [id, Object.fromEntries(names.map(name => [name, read(document.getElementById(id), name)]))]));
})"""


@pytest.fixture
def early(new_player, host):
    player = new_player()
    player.page.route("**/py*/**", lambda _: None)

    def visit(query):
        player.page.goto(f"{host.address}?{query}", wait_until="domcontentloaded")
        player.page.wait_for_selector("#app")
        return player

    return visit


def engine(query, stored=None):
    session = Session(Store(MemoryStorage(stored)), Link(query, date.today()))
    list(arrive(session, []))
    return session


def shown(session):
    view = table_view(session)
    return card_view(session.table) | {name: view[name] for name in ALSO_SHOWN}


def careless_game(session, chance, length=90):
    """Yields the selector of each button pressed: mostly for legal moves, and some of anything."""
    table = session.table
    for _ in range(length):
        position, luck = table.history.position, chance.random()
        moves = list(table.rules.legal_moves(position)) if position.cards_left else []
        if luck < 0.12 or not moves:
            name = chance.choice(("undo", "undo", "redo"))
            session.act(command(session, name))
            yield f"#{name}"
            continue
        anywhere = [(chance.choice((*table.rules.layout.slots, *table.rules.piles)),)]
        for place in chance.choice(anywhere if luck < 0.3 else moves[:-1] or moves):
            session.act(table.tap(place))
            yield f"[data-place='{place}']"


@each_game
def test_it_shows_what_the_engine_shows_and_the_engine_can_replay_it(early, game):
    for seed, rules in enumerate(each for each in VARIANTS if each.name == game):
        query = f"game={game}&deal={seed + 1}&rules={rules.text}&mark-playable={('on', 'off')[seed % 2]}"
        session = engine(query)
        steps = [("#nothing", shown(session))]
        steps += [(selector, shown(session)) for selector in careless_game(session, Random(seed))]
        wanted = {name: list(attributes) for name, attributes in steps[0][1].items()}
        if "next" not in rules.piles:
            wanted.pop("place-next", None)
        player = early(query)
        found = player.page.evaluate(PRESS_AND_READ, [[step[0] for step in steps], wanted])
        for number, ((_, view), page) in enumerate(zip(steps, found, strict=True)):
            assert page == {name: view[name] for name in wanted}, (rules, number)
        replayed = engine(query, player.stored()).game.history
        assert (replayed.texts, replayed.cursor) == (session.game.history.texts, session.game.history.cursor)


def test_it_resumes_any_saved_game_with_its_undo_and_redo(early):
    player = early("")
    for seed, rules in enumerate(VARIANTS[::3]):
        storage = MemoryStorage()
        session = Session(Store(storage), Link(f"game={rules.name}&rules={rules.text}", date.today()), chance=Random(seed))
        list(arrive(session, []))
        list(careless_game(session, Random(seed), 50))
        session.act(Change())
        player.page.evaluate("items => { localStorage.clear(); Object.assign(localStorage, items); }", storage.items)
        early("")
        for name in ("undo", "undo", "redo"):
            session.act(command(session, name))
            view = shown(session)
            wanted = {name: list(view[name]) for name in view if name != "place-next"}
            found = player.page.evaluate(PRESS_AND_READ, [[f"#{name}"], wanted])
            assert found == [{name: view[name] for name in wanted}], rules


def test_every_kind_of_link_shows_its_cards(early):
    deck = numbered_deck(2**31 - 1)
    links = {
        f"deal={2**31 - 1}": deck,
        f"cards={deck_text(deck, '')}": deck,
        "daily=2026-10-02": daily_deal("pyramid", date(2026, 10, 2)).deck,
        "daily=today": daily_deal("pyramid", date(2027, 3, 4)).deck,
    }
    early("").page.clock.set_fixed_time("2027-03-04T12:00")
    for query, cards in links.items():
        faces = early(f"game=pyramid&{query}").faces()
        assert faces == {str(slot): card.code for slot, card in enumerate(cards[:28])}, query


def test_the_listed_dailies_are_the_real_ones():
    last = date.fromordinal(FIRST_DAILY.toordinal() + DAYS - 1)
    assert [dailies()[game][-1] for game in GAMES] == [daily_deal(game, last).number for game in GAMES]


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
