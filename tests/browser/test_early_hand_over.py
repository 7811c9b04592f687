"""Python takes over from the boot script, and the player notices nothing."""

from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK
from tests.support.helpers import each_game, first_winnable
from tools.build.site import SITE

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


@each_game
def test_nothing_changes_or_is_said_twice_and_the_focus_stays(new_player, host, gate, game):
    number, line = first_winnable(game)
    player = new_player().arrive(f"{host.address}?game={game}&deal={number}")
    player.play(line[:10])
    player.place(STOCK).focus()
    player.page.evaluate(WATCH)
    gate.set()
    player.ready()
    assert player.page.evaluate("changes") == []
    expect(player.place(STOCK)).to_be_focused()
    player.play(line[10:])
    assert player.state == "won"


def test_moves_survive_a_reload_and_a_failed_start(new_player, host, gate, provoked):
    provoked += ["404", "Failed", "failed", "wasm"]
    player = new_player().arrive(f"{host.address}?game=pyramid")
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
    assert [key for key in player.stored() if ":early:" in key] == []


def test_a_resumed_two_pile_game_goes_on_during_the_start(new_player, host, gate):
    gate.set()
    player = new_player().open(f"{host.address}?game=pyramid&deal=617&rules=passes-3,two-piles")
    player.play([(24,), DRAW])
    gate.clear()
    player.arrive(host.address).play([DRAW, (21, 25), (22,)])
    faces = player.faces()
    assert (player.counter("moves"), player.counter("resets")) == (4, 2)
    gate.set()
    assert player.ready().faces() == faces
    player.play([(23,)])  # the partner of the card that was selected while loading
    assert player.reload().counter("moves") == 5


def test_what_cannot_be_shown_waits_with_all_that_follows_it(new_player, host, gate):
    player = new_player().arrive(f"{host.address}?deal=617")
    player.play([DRAW] * 3)
    player.press("Restart Deal")
    player.play([DRAW])
    assert (player.counter("moves"), "as soon as" in player.status) == (3, True)
    gate.set()
    assert player.ready().counter("moves") == 1


def test_switching_games_and_back_finds_the_linked_deal_again(new_player, host, gate):
    player = new_player().arrive(f"{host.address}?game=pyramid&deal=617")
    player.play([DRAW])
    faces = player.faces()
    player.press("TriPeaks")
    player.play([DRAW] * 2)
    player.press("Pyramid")
    assert player.faces() == faces
    gate.set()
    assert player.ready().faces() == faces
    player.press("TriPeaks")
    assert player.counter("moves") == 2


def test_a_game_won_during_the_start_counts(new_player, host, gate):
    number, line = first_winnable("tripeaks")
    player = new_player().arrive(f"{host.address}?deal={number}")
    player.play(line)
    gate.set()
    assert player.ready().state == "won"
    assert f"You won in {len(line)} moves" in player.status
    assert len([key for key in player.stored() if ":result:" in key]) == 1


def test_python_has_the_last_word(new_player, host, gate):
    player = new_player().arrive(f"{host.address}?deal=617")
    player.play([DRAW])
    forge = """() => {
      const key = Object.keys(localStorage).find(key => key.includes(":early:"));
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), deal: 618 });
    }"""
    player.page.evaluate(forge)
    assert player.arrive(player.page.url).counter("moves") == 1
    gate.set()
    assert player.ready().counter("moves") == 0


def test_the_one_file_plays_during_its_start(new_player):
    player = new_player()
    early_draw = """new MutationObserver((_, watcher) => {
      if (!document.querySelector("[data-card]")) return;
      watcher.disconnect();
      document.querySelector("[data-place=stock]").click();
      const { textContent } = document.querySelector("[data-counter=moves]");
      window.early = [document.documentElement.dataset.state, textContent];
    }).observe(document, { subtree: true, attributes: true })"""
    player.page.add_init_script(early_draw)
    player.open(f"{(SITE / 'cairn-solitaire.html').as_uri()}?daily=2026-10-02")
    assert (player.page.evaluate("early"), player.counter("moves")) == (["loading", "1"], 1)
