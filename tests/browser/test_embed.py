"""The game on localhost, framed by a page on 127.0.0.1."""

import threading

import pytest
from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK
from game.share.embed import MOST_EARLY_ORDERS
from tests.support.frames import embed, framed_players
from tests.support.helpers import first_losable, solution


def messages(player, count):
    player.page.wait_for_function(f"messages.length >= {count}")
    return player.page.evaluate("messages.splice(0)")


def test_messages_go_both_ways_and_early_ones_are_queued(new_player, host):
    number, line = first_losable("tripeaks")
    (game,) = embed(new_player(), host, "?embed=1&id=a&game=pyramid&deal=3")
    game.page.evaluate("send", {"type": "new-game", "game": "tripeaks", "deal": number})
    common = {"source": "cairn-solitaire", "id": "a", "moves": 0, "rules": "classic"}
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

    order = {"type": "new-game", "game": "pyramid", "deal": 5}
    for rules in ("streaks", "passes-1,passes-2", 3, "Two-Piles,strict,passes-3"):
        game.page.evaluate("send", order | {"rules": rules})
    assert [each["rules"] for each in messages(game, 1)] == ["passes-3,strict,two-piles"]
    assert (game.counter("resets"), "next" in game.faces()) == (2, True)
    game.page.evaluate("send", order)
    assert messages(game, 1)[0]["rules"] == "classic"
    assert game.frame.locator("[data-counter=resets], [data-place=next]").count() == 0


def test_of_a_flood_of_early_orders_the_latest_are_obeyed(new_player, host):
    opened = threading.Event()
    host.faults[".wasm"] = lambda request: opened.wait(60) and request.answer()
    (game,) = embed(new_player(), host, "?embed=1", wait_until="domcontentloaded")
    game.frame.wait_for_selector("#app")
    game.frame.evaluate("addEventListener('message', ({ data }) => window.latest = data.deal)")
    game.page.evaluate("for (let deal = 1; deal <= 1000; deal++) send({type: 'new-game', deal})")
    game.frame.wait_for_function("window.latest === 1000")
    opened.set()
    ready, *dealt = messages(game, 1 + MOST_EARLY_ORDERS)
    assert ready["type"] == "ready"
    assert [each["deal"] for each in dealt] == list(range(1001 - MOST_EARLY_ORDERS, 1001))


def test_a_classroom_link_offers_one_game_with_no_help(new_player, host):
    link = "?embed=1&game=pyramid&deal=1&only=1&sums=off&show-values=on&large-print=on&coach=on"
    (game,) = embed(new_player(), host, link)
    commands = (
        game.ready()
        .frame.locator("[data-command]:visible")
        .evaluate_all("all => all.map(each => each.dataset.command)")
    )
    assert commands == ["new-game", "restart", "undo", "redo"]
    assert [game.button(name).count() for name in ("TriPeaks", "Menu", "Daily")] == [0, 0, 0]
    game.tap(game.place_of("4C"))
    game.keys("h")
    assert "4 + ? = 13" in game.status
    assert game.frame.locator("[data-hint], [data-verdict]").count() == 0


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
    player.press("Menu", "More", "Embed this game")
    player.page.get_by_role("switch", name="Open on this deal").check()
    snippet = player.page.get_by_role("textbox").input_value()
    host.faults["mine.html"] = lambda request: request.answer_with(snippet)
    player.page.goto(f"{host.other_site}mine.html")
    assert framed_players(player.page)[0].ready().faces()["0"] == "JD"

    player.page.goto(f"{host.address}embed-example.html")
    player.press("Pyramid, deal 1")
    expect(player.page.locator("output")).to_contain_text(
        '"game":"pyramid","rules":"classic","deal":1,'
    )
