"""Python takes over from the boot script, and the player notices nothing."""

import json
import re

from playwright.sync_api import expect

from game.records.store import PREFIX
from game.rules.position import DRAW, STOCK
from tests.support.helpers import each_game, first_winnable
from tests.support.sessions import deal, play

TABLE = """[...document.querySelectorAll("[data-place], .controls button")].map(each =>
  [each.ariaLabel, each.dataset.card, each.hidden, each.getBoundingClientRect().toJSON()])"""
WATCH = """() => {
  window.changes = [];
  const note = ({ target, attributeName, oldValue }) => {
    if (target.matches("#place-next:not([data-place])")) return; // not on this table
    const isSame = attributeName && target.getAttribute(attributeName) === oldValue;
    if (!isSame) changes.push([target.id, attributeName]);
  };
  const watcher = new MutationObserver(records => records.forEach(note));
  for (const id of ["board-home", "effects"]) {
    watcher.observe(document.getElementById(id), { subtree: true, attributeOldValue: true });
  }
  watcher.observe(document.getElementById("status"), { subtree: true, childList: true });
}"""


def records(player, kind):
    return [json.loads(text) for key, text in player.stored().items() if f":{kind}:" in key]


@each_game
def test_nothing_jumps_changes_or_is_said_twice_and_the_focus_stays(new_player, host, gate, game):
    """On a first visit, and then on a return to a game under way."""
    number, line = first_winnable(game)
    player = new_player(size=(360, 640)).arrive(f"{host.address}?game={game}")
    painted = player.page.evaluate(TABLE)
    assert len(player.faces()) >= 11
    expect(player.page.get_by_text(re.compile("Loading the game, [1-9]"))).to_be_visible()
    gate.set()
    assert player.ready().page.evaluate(TABLE) == painted

    player.deal(f"game={game}&deal={number}").play(line[:5])
    gate.clear()
    assert player.arrive(host.address).counter("moves") == 5
    player.play(line[5:10])
    player.place(STOCK).focus()
    player.page.evaluate(WATCH)
    painted = player.page.evaluate(TABLE)
    gate.set()
    assert player.ready().page.evaluate("changes") == []
    assert player.page.evaluate(TABLE) == painted
    expect(player.place(STOCK)).to_be_focused()
    player.play(line[10:])
    assert player.state == "won"


def test_a_held_card_does_not_stall_the_start_and_is_dropped_after_it(new_player, host, gate):
    player = new_player().arrive(f"{host.address}?game=pyramid&deal=617")
    player.page.mouse.move(*player.point(21))
    player.page.mouse.down()
    player.page.mouse.move(*player.point(25))
    gate.set()
    expect(player.ready().place(21)).to_have_attribute("data-dragging", "")
    player.page.mouse.up()
    assert [save["cursor"] for save in records(player, "game")] == [1]


def test_moves_survive_a_reload_and_a_failed_start(new_player, host, gate, provoked):
    provoked += ["404", "Failed", "failed", "wasm"]
    player = new_player().arrive(f"{host.address}?game=pyramid&theme=pink")
    player.play([DRAW] * 2)
    faces = player.faces()
    host.faults[".wasm"] = lambda request: request.send_error(404)
    player.page.reload()
    player.page.wait_for_selector("html[data-state=failed]")
    assert player.faces() == faces
    player.play([DRAW])
    faces = player.faces()
    host.faults.clear()
    assert (player.reload().counter("moves"), player.faces()) == (3, faces)
    assert records(player, "early") == []
    assert "could not be used" in player.status  # the moves do not hide the link's warning


def test_a_resumed_two_pile_game_goes_on_with_its_selection(new_player, host, gate):
    session = deal("pyramid", 617, rules="passes-3,two-piles")
    play(session, [(24,), DRAW])
    player = new_player().arrive(host.address)
    player.page.evaluate("items => void Object.assign(localStorage, items)", session.storage.items)
    player.arrive(host.address).play([DRAW, (21, 25), (22,)])
    faces = player.faces()
    assert (player.counter("moves"), player.counter("resets")) == (4, 2)
    player.press("Hint", "Settings")
    expect(player.page.locator("[data-queued]")).to_have_accessible_name("Settings")
    assert "as soon as" in player.status
    gate.set()
    assert (player.ready().faces(), player.dialog) == (faces, "Settings")
    player.press("Close")
    player.play([(23,)])  # the partner of the card that was selected while loading
    assert [save["cursor"] for save in records(player, "game")] == [5]


def test_a_move_cancels_a_request_and_only_games_that_were_shown_are_saved(new_player, host, gate):
    player = new_player().arrive(f"{host.address}?game=pyramid&deal=617")
    player.play([DRAW] * 3)
    player.press("Restart Deal", "Redo", "TriPeaks")
    for draws in (3, 0, 2):
        player.press("New Game")
        player.play([DRAW] * draws)
    tripeaks = player.faces()
    player.press("Pyramid", "Hint")
    player.keys("t")
    player.play([DRAW])
    assert (player.counter("moves"), player.page.locator("[data-queued]").count()) == (2, 0)
    pyramid = player.faces()
    gate.set()
    assert (player.ready().faces(), player.page.locator("[data-hint]").count()) == (pyramid, 0)
    saves = [save for save in records(player, "game") if save["moves"]]
    assert sorted((save["game"], save["cursor"], "helped" in save) for save in saves) == [
        ("pyramid", 2, False),
        ("tripeaks", 2, False),
        ("tripeaks", 3, False),
    ]
    player.press("TriPeaks")
    assert player.faces() == tripeaks


def test_a_win_during_the_start_counts_and_the_next_deal_stays(new_player, host, gate):
    number, line = first_winnable("tripeaks")
    player = new_player().arrive(f"{host.address}?deal={number}")
    player.play(line)
    player.press("Next deal", "Pyramid")
    expect(player.page.locator("[data-card]")).to_have_count(28)
    faces = player.faces()
    gate.set()
    assert player.ready().faces() == faces
    assert [result["moves"] for result in records(player, "result")] == [len(line)]


def test_python_has_the_last_word_and_nothing_else_can_stop_it(new_player, host, gate, provoked):
    """Not a damaged record, a malformed language tag, or an error in someone else's script."""
    provoked.append("not ours")
    player = new_player()
    tags = "{ value: ['en-US@posix', 'zh-TW', 'de'] }"
    player.page.add_init_script(f"Object.defineProperty(navigator, 'languages', {tags})")
    player.arrive(f"{host.address}?deal=617").play([DRAW])
    (record,) = records(player, "early")
    damaged = {
        f"{PREFIX}early:?game=tripeaks&deal=617": json.dumps(record | {"deal": 618}),
        f"{PREFIX}current:pyramid": '{"version":1,"value":{"toString":1}}',
    }
    player.page.evaluate("items => void Object.assign(localStorage, items)", damaged)
    assert player.arrive(player.page.url).counter("moves") == 1
    foreign = "const error = Error('not ours'); console.error(error); Promise.reject(error);"
    player.page.add_script_tag(content=f"{foreign} throw error")
    player.page.evaluate("new Promise(resolve => setTimeout(resolve))")
    assert player.state == "loading"
    gate.set()
    assert (player.ready().counter("moves"), player.page.get_attribute("html", "lang")) == (0, "de")
    player.page.click("[data-game=pyramid]")
    assert any(each["key"].endswith("current:pyramid") for each in records(player, "damaged"))


def test_a_linked_puzzle_stays_as_it_is_and_an_early_undo_counts(new_player, host, gate):
    player = new_player(size=(360, 640)).arrive(f"{host.address}?game=pyramid&puzzle=200")
    player.play([DRAW] * 3)
    player.press("Undo")
    painted = player.page.evaluate(TABLE)
    assert (player.state, player.counter("moves")) == ("loading", 2)
    gate.set()
    assert player.ready().page.evaluate(TABLE) == painted
    assert [(save["moves"], save["cursor"]) for save in records(player, "game")] == [
        ("draw draw draw", 2)
    ]
    assert [progress["retried"] for progress in records(player, "puzzle")] == [True]
