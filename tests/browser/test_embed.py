"""The game on localhost, framed by a page on 127.0.0.1."""

import pytest
from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK
from tests.support.helpers import first_losable, solution
from tests.support.player import Player

HOST_PAGE = """<input autofocus>{}<div style="height: 3000px"></div><script>
  messages = [];
  onmessage = event => messages.push(event.data);
  send = (data, index = 0) => frames[index].postMessage(data, "*");
</script>"""


def embed(player, host, *addresses, attributes=""):
    frames = "".join(
        f'<iframe src="{host.other_site}{address}" width=420 height=600 {attributes}></iframe>'
        for address in addresses
    )
    host.faults["host.html"] = lambda request: request.answer_with(HOST_PAGE.format(frames))
    player.page.goto(f"{host.address}host.html")
    return framed_players(player.page)


def framed_players(page):
    return [Player(page, each.content_frame()) for each in page.query_selector_all("iframe")]


def messages(player, count):
    player.page.wait_for_function(f"messages.length >= {count}")
    return player.page.evaluate("messages.splice(0)")


def test_messages_go_both_ways_and_early_ones_are_queued(new_player, host):
    number, line = first_losable("tripeaks")
    (game,) = embed(new_player(), host, "?embed=1&id=a&game=pyramid&deal=3")
    game.page.evaluate("send", {"type": "new-game", "game": "tripeaks", "deal": number})
    common = {"source": "cairn-solitaire", "id": "a", "moves": 0}
    assert messages(game, 2) == [
        common | {"type": "ready", "game": "pyramid", "deal": 3, "score": None},
        common | {"type": "move", "game": "tripeaks", "deal": number, "score": 0},
    ]
    game.play(line)
    assert [each["type"] for each in messages(game, len(line) + 1)[-3:]] == [
        "move",
        "move",
        "stuck",
    ]

    for junk in (None, "undo", 7, [], {"type": "hint"}, {"type": "new-game", "deal": {}}):
        game.page.evaluate("send", junk)
    game.frame.evaluate("postMessage({type: 'restart'}, '*')")  # not from the parent
    game.page.evaluate("send({type: 'undo'}), send({type: 'restart'})")
    assert [each["moves"] for each in messages(game, 2)] == [len(line) - 1, 0]

    winning = solution("tripeaks", number)
    game.play(winning)
    assert messages(game, len(winning) + 1)[-1].items() >= {"type": "won", "score": 280}.items()


def test_it_takes_neither_the_hosts_focus_nor_its_scroll(new_player, host):
    (game,) = embed(new_player(), host, "?embed=1")
    where = "[document.activeElement.localName, scrollY]"
    game.ready()
    assert game.page.evaluate(where) == ["input", 0]
    game.tap(STOCK)
    game.page.evaluate("scrollTo(0, 900)")
    game.page.keyboard.press("Home")
    assert game.page.evaluate(where) == ["iframe", 900]

    game.page.evaluate("document.querySelector('input').focus({preventScroll: true})")
    game.page.evaluate("send({type: 'new-game', game: 'pyramid'})")
    assert messages(game, 3)[-1]["game"] == "pyramid"
    assert game.page.evaluate(where) == ["input", 900]


def test_it_plays_with_third_party_storage_blocked(new_player, host):
    player = new_player()
    player.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
          Object.defineProperty(window, name, { configurable: true, get() {
            throw new DOMException("Access is denied for this document.", "SecurityError");
          }});"""
    )
    (game,) = embed(player, host, "?embed=1")
    assert game.ready().status.startswith("Cannot save")
    game.tap(STOCK)
    expect(game.frame.get_by_role("status")).to_contain_text("Drew")


@pytest.mark.parametrize("page", ["cairn-solitaire.html", ""])
def test_it_plays_in_a_sandbox_where_the_browser_itself_blocks_storage(new_player, host, page):
    if not page:
        host.headers["Access-Control-Allow-Origin"] = "*"
    (game,) = embed(new_player(), host, f"{page}?embed=1", attributes='sandbox="allow-scripts"')
    assert game.ready().status.startswith("Cannot save")
    game.tap(STOCK)
    assert [each["type"] for each in messages(game, 2)] == ["ready", "move"]


def test_frames_keep_their_saves_apart_from_each_other_and_the_player(new_player, host):
    player = new_player()
    host.other_site = host.address  # one origin, so the browser separates nothing for us
    player.open(host.address).play([DRAW] * 3)
    one, other = embed(player, host, "?embed=1&id=one", "?embed=1&id=other")
    one.ready().play([DRAW])
    other.ready().play([DRAW] * 2)
    player.page.keyboard.type("dud")
    expect(player.page.locator("input")).to_have_value("dud")
    player.page.reload()
    assert [each.ready().counter("moves") for each in framed_players(player.page)] == [1, 2]
    assert player.open(host.address).counter("moves") == 3


def test_the_snippet_and_the_example_page_work(visit, host):
    player = visit("game=pyramid&deal=1")
    player.press("Menu", "Embed this game")
    player.page.get_by_role("switch", name="Open on this deal").check()
    snippet = player.page.get_by_role("textbox").input_value()
    host.faults["mine.html"] = lambda request: request.answer_with(snippet)
    player.page.goto(f"{host.other_site}mine.html")
    assert framed_players(player.page)[0].ready().faces()["0"] == "JD"

    player.page.goto(f"{host.address}embed-example.html")
    player.press("Pyramid, deal 1")
    expect(player.page.locator("output")).to_contain_text('"game":"pyramid","deal":1,')
