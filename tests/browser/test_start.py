"""The table before Python, and input during the wait."""

import re

from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK
from tests.support.helpers import each_game
from tools.build.site import SITE

TABLE = """[...document.querySelectorAll("[data-place], .controls button")].map(each =>
  [each.ariaLabel, each.dataset.card, each.hidden, each.getBoundingClientRect().toJSON()])"""


@each_game
def test_python_takes_over_the_painted_table_and_nothing_jumps(new_player, host, gate, game):
    player = new_player(size=(360, 640))
    for moves in (0, 3):  # a first visit, then a return
        gate.clear()
        painted = player.arrive(f"{host.address}?game={game}").page.evaluate(TABLE)
        assert len(player.faces()) >= 11
        assert player.counter("moves") == moves
        expect(player.page.get_by_text(re.compile("Loading the game, [1-9]"))).to_be_visible()
        gate.set()
        assert player.ready().page.evaluate(TABLE) == painted
        player.play([DRAW] * 3)


def test_early_input_does_not_hide_a_warning(new_player, host, gate):
    player = new_player().arrive(f"{host.address}?theme=pink")
    player.tap(STOCK)
    gate.set()
    assert "could not be used" in player.ready().status
    assert player.counter("moves") == 1


def test_an_early_switch_of_game_shows_that_table(new_player, host, gate):
    player = new_player().arrive(host.address)
    player.press("Pyramid")
    expect(player.page.locator("[data-card]")).to_have_count(28)
    painted = player.faces()
    gate.set()
    assert player.ready().faces() == painted


def test_the_one_file_is_the_whole_product(new_player, tmp_path):
    alone = tmp_path / "game.html"
    alone.write_bytes((SITE / "cairn-solitaire.html").read_bytes())
    assert alone.stat().st_size <= 8_000_000
    player = new_player().open(f"{alone.as_uri()}?game=pyramid&deal=617")
    player.tap(STOCK)
    assert player.reload().counter("moves") == 1
    player.press("Menu", "More", "Share this deal")
    expect(player.page.get_by_role("textbox")).to_have_value("Cairn Solitaire, Pyramid\nDeal 617")
    player.press("Close", "Close", "Guide")
    expect(player.page.get_by_role("heading", name="How to play Pyramid")).to_be_visible()


def test_it_runs_under_the_documented_content_security_policy(visit, host):
    manual = (SITE.parent / "docs" / "hosting.md").read_text()
    host.headers["Content-Security-Policy"] = re.search("Content-Security-Policy: (.*)", manual)[1]
    player = visit()
    player.tap(STOCK)
    assert player.counter("moves") == 1


def test_an_unexpected_error_keeps_the_save_and_offers_a_reload(visit, provoked):
    provoked.append("ZeroDivisionError")
    player = visit()
    player.tap(STOCK)
    breaks = "import js, game.play.table as t; t.Table.undo = lambda _: 1 / 0; js.window.broken = 1"
    player.page.add_script_tag(content=breaks, type="py")
    player.page.wait_for_function("window.broken")
    with player.page.expect_console_message(lambda line: "ZeroDivisionError" in line.text):
        player.press("Undo")
    expect(player.page.get_by_role("dialog", name="Something went wrong")).to_be_visible()
    player.press("Close")
    assert player.dialog is None
    with player.page.expect_console_message(lambda line: "ZeroDivisionError" in line.text):
        player.press("Undo")
    with player.page.expect_navigation():
        player.page.get_by_role("link", name="Reload").click()
    assert player.ready().counter("moves") == 1


def test_the_cards_of_the_first_frame_wait_for_no_image(new_player, host, gate):
    images = """() => [...document.querySelectorAll("#app .face")]
      .flatMap(face => [null, "::before", "::after"].map(part => getComputedStyle(face, part)))
      .filter(style => style.backgroundImage.includes("url(")).length"""
    page = new_player().arrive(f"{host.address}?game=pyramid&deal=617").page
    page.wait_for_selector("html[data-art]")
    assert page.evaluate(images) > 0
    page.evaluate("document.documentElement.removeAttribute('data-art')")
    assert page.evaluate(images) == 0


def test_suitless_cards_load_no_picture(new_player, host, gate):
    pictures = """() => [...document.querySelectorAll("#app .face")]
      .filter(face => getComputedStyle(face, "::after").backgroundImage !== "none").length"""
    page = new_player().arrive(f"{host.address}?game=pyramid&deal=617").page
    page.wait_for_selector("html[data-art]")
    assert page.evaluate(pictures) > 0
    page.evaluate("document.documentElement.toggleAttribute('data-suitless', true)")
    assert page.evaluate(pictures) == 0
