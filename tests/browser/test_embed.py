"""The game on localhost, framed by a page on 127.0.0.1."""

import pytest
from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK
from game.share.embed import MOST_EARLY_ORDERS
from tests.support.frames import embed, framed_players
from tests.support.helpers import first_losable, solution
from tools.harness.browsers import QUICK_START, launch_chromium
from tools.harness.player import Player


def messages(player, count):
    player.page.wait_for_function(f"messages.length >= {count}")
    return player.page.evaluate("messages.splice(0)")


def test_messages_go_both_ways_and_the_latest_early_orders_are_obeyed(new_player, host, gate):
    number, line = first_losable("tripeaks")
    link = "?embed=1&id=a&game=pyramid&deal=3"
    (game,) = embed(new_player(), host, link, wait_until="domcontentloaded")
    game.frame.wait_for_selector("#app")
    game.frame.evaluate("addEventListener('message', ({ data }) => window.latest = data?.game)")
    game.page.evaluate("for (let deal = 1; deal <= 1000; deal++) send({type: 'new-game', deal})")
    game.page.evaluate("send", {"type": "new-game", "game": "tripeaks", "deal": number})
    game.frame.wait_for_function("window.latest")
    gate.set()
    ready, *flood, last = messages(game, 1 + MOST_EARLY_ORDERS)
    common = {"source": "cairn-solitaire", "id": "a", "moves": 0, "rules": "classic"}
    common["challenge"] = None
    common["puzzle"] = None
    assert ready == common | {"type": "ready", "game": "pyramid", "deal": 3, "score": None}
    assert [each["deal"] for each in flood] == list(range(1002 - MOST_EARLY_ORDERS, 1001))
    assert last == common | {"type": "move", "game": "tripeaks", "deal": number, "score": 0}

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


def test_a_classroom_link_offers_one_game_with_no_help(new_player, host):
    link = "?embed=1&game=pyramid&deal=1&only=1&sums=off&show-values=on&large-print=on&coach=on"
    (game,) = embed(new_player(), host, link)
    commands = (
        game.ready()
        .frame.locator("button[data-command]:visible")
        .evaluate_all("all => all.map(each => each.dataset.command)")
    )
    assert commands == ["describe", "new-game", "restart", "undo", "redo"]
    assert [game.button(name).count() for name in ("TriPeaks", "Menu", "Today")] == [0, 0, 0]
    game.tap(game.place_of("4C"))
    game.keys("h")
    assert "4 + ? = 13" in game.status
    assert game.frame.locator("[data-hint], [data-verdict]").count() == 0


@pytest.fixture
def isolating(playwright):
    """A player whose browser keeps sites apart as people's do. Playwright turns that off."""
    flags = QUICK_START, "--site-per-process", "--disable-features=Translate"
    with launch_chromium(playwright, *flags) as browser:
        yield Player(browser.new_page())


def test_on_another_site_it_saves_apart_and_takes_neither_focus_nor_scroll(isolating, host):
    (game,) = embed(isolating, host, "?embed=1")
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

    game.play([DRAW] * 2)
    game.page.reload()
    (game,) = framed_players(game.page)
    expect(game.frame.locator("[data-counter=moves]")).to_have_text("2")
    assert game.game == "pyramid"
    game.page.goto(f"{host.other_site}notices.txt")
    assert isolating.stored() == {}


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
    player.arrive(host.address).play([DRAW] * 3)
    one, other = embed(player, host, "?embed=1&id=one", "?embed=1&id=other")
    one.ready().play([DRAW])
    other.ready().play([DRAW] * 2)
    player.page.keyboard.type("dud")
    expect(player.page.locator("input")).to_have_value("dud")
    player.page.reload()
    for each, moves in zip(framed_players(player.page), "12", strict=True):
        expect(each.frame.locator("[data-counter=moves]")).to_have_text(moves)
    assert player.arrive(host.address).counter("moves") == 3


def test_the_snippet_and_the_example_page_work(desk, new_player, host):
    player = desk("game=pyramid&deal=1")
    player.press("Menu", "Share this deal", "Embed this game")
    player.page.get_by_role("switch", name="Open on this deal").check()
    snippet = player.page.get_by_role("textbox").input_value()
    player.page.get_by_role("switch", name="Open on this deal").uncheck()
    player = new_player()
    host.faults["mine.html"] = lambda request: request.answer_with(snippet)
    player.page.goto(f"{host.other_site}mine.html")
    expect(framed_players(player.page)[0].place(0)).to_have_attribute("data-card", "JD")

    player.page.goto(f"{host.address}embed-example.html")
    player.press("Pyramid, deal 1")
    expect(player.page.locator("output")).to_contain_text(
        '"game":"pyramid","rules":"classic","deal":1,'
    )
