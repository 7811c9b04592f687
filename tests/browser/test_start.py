"""Starts in other surroundings, errors after the start, and the first frame."""

import re

from playwright.sync_api import expect

from game.rules.position import STOCK
from tools.build.files import digest
from tools.build.site import SITE

DRAW_AT_ONCE = """new MutationObserver((_, watcher) => {
  if (!document.querySelector("[data-card]")) return;
  watcher.disconnect();
  document.querySelector("[data-place=stock]").click();
  const { textContent } = document.querySelector("[data-counter=moves]");
  window.early = [document.documentElement.dataset.state, textContent];
}).observe(document, { subtree: true, attributes: true })"""


def test_the_one_file_is_the_whole_product_and_plays_during_its_start(new_player, tmp_path):
    alone = tmp_path / "game.html"
    alone.write_bytes((SITE / "cairn-solitaire.html").read_bytes())
    assert alone.stat().st_size <= 8_200_000
    player = new_player()
    player.page.add_init_script(DRAW_AT_ONCE)
    player.open(f"{alone.as_uri()}?game=pyramid&daily=2026-10-02")
    assert (player.page.evaluate("early"), player.counter("moves")) == (["loading", "1"], 1)
    player.deal("game=pyramid&deal=617").tap(STOCK)
    player.press("Menu", "Share this deal")
    expect(player.page.get_by_role("textbox")).to_have_value("Cairn Solitaire, Pyramid\nDeal 617")
    player.press("Close", "Close", "Guide")
    expect(player.page.get_by_role("heading", name="How to play Pyramid")).to_be_visible()
    player.page.reload(wait_until="commit")
    assert player.page.wait_for_function("window.early").json_value() == ["loading", "2"]


def test_errors_under_the_documented_policy_keep_the_save_and_offer_a_reload(visit, host, provoked):
    """A Python exception leaves the table working. A WebAssembly trap cannot."""
    provoked += ["ZeroDivisionError"]
    manual = (SITE.parent / "docs" / "hosting.md").read_text()
    host.headers["Content-Security-Policy"] = re.search("Content-Security-Policy: (.*)", manual)[1]
    player = visit()
    crash = player.page.get_by_role("dialog", name="Something went wrong")
    player.tap(STOCK)
    breaks = """import js, os, game.play.table as t
t.Table.undo = lambda _: 1 / 0
t.Table.restart = lambda _: os.abort()
js.window.broken = 1"""
    player.page.add_script_tag(content=breaks, type="py")
    player.page.wait_for_function("window.broken")
    with player.page.expect_console_message(lambda line: "ZeroDivisionError" in line.text):
        player.press("Undo")
    expect(crash).to_be_visible()
    player.press("Close")
    player.tap(STOCK)
    assert (player.dialog, player.counter("moves")) == (None, 2)

    provoked.append("")  # any: Pyodide reports its own end at length
    player.press("Restart Deal")
    expect(crash).to_be_visible()
    expect(crash.get_by_role("link", name="Reload")).to_be_visible()
    with player.page.expect_navigation():
        player.press("Close")
    expect(player.page.locator("[data-counter=moves]")).to_have_text("2")


def test_the_first_frame_and_suitless_cards_wait_for_no_picture(new_player, host, gate):
    pictures = """parts => [...document.querySelectorAll("#app .face")]
      .flatMap(face => parts.map(part => getComputedStyle(face, part)))
      .filter(style => style.backgroundImage.includes("url(")).length"""
    page = new_player().arrive(f"{host.address}?game=pyramid&deal=617").page
    page.wait_for_selector("html[data-art]")
    assert page.evaluate(pictures, ["::after"]) > 0
    page.evaluate("document.documentElement.toggleAttribute('data-suitless')")
    assert page.evaluate(pictures, ["::after"]) == 0
    page.evaluate("for (const name of ['art', 'suitless']) delete page.dataset[name]")
    assert page.evaluate(pictures, [None, "::before", "::after"]) == 0


def test_python_starts_without_jspi_and_so_survives_the_memory_sampler(new_player, host):
    player = new_player()
    assert player.page.evaluate("'Suspending' in WebAssembly")
    player.arrive(host.address)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Memory.startSampling", {"samplingInterval": 2000})
    player.ready().tap(STOCK)
    assert player.counter("moves") == 1
    assert not player.page.evaluate("'Suspending' in WebAssembly")


def test_no_cache_can_give_the_page_a_file_of_another_release(new_player, host):
    """An address has its file's digest, unless the file is a pinned package's or an icon."""
    player, asked = new_player(), set()
    player.page.on("request", lambda request: asked.add(request.url.removeprefix(host.address)))
    player.open(f"{host.address}?game=pyramid&daily=2026-10-02&lang=de")
    packaged = r"pyscript-[\d.]+/|pyodide-[\d.]+/pyodide|icon|manifest|\?|blob:|data:"
    ours = {address: address.split("?")[0] for address in asked if not re.match(packaged, address)}
    assert {"lang/de.mo", "game.zip"} <= set(ours.values())
    assert [at for at, path in ours.items() if digest((SITE / path).read_bytes()) not in at] == []
