"""Starts that fail, and one that would crash an iPhone."""

import pytest
from playwright.sync_api import expect

from game.rules.position import STOCK
from tests.support.browsers import launch_chromium
from tests.support.player import Player
from tools.build.site import SITE

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {WEBKIT} Mobile/15E148 Safari/604"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Safari/605.1.15"  # or an iPad
LIKE_SAFARI_18 = """
delete WebAssembly.Suspending;
delete WebAssembly.promising;
window.gcModules = 0;
const count = (bytes) => (gcModules += new Uint8Array(bytes).includes(0xfb), bytes);  // its prefix
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(count(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(count(bytes)) });
"""


@pytest.mark.parametrize(
    ("agent", "fingers", "compiled"),
    [(IPHONE, 5, 0), (MAC, 5, 0), (MAC, 0, 2)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_wasm_gc_is_never_compiled_on_ios_18(new_player, host, agent, fingers, compiled):
    player = new_player(user_agent=agent)
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {fingers} }});"
    player.page.add_init_script(LIKE_SAFARI_18 + touch)
    player.open(host.address).tap(STOCK)
    assert (player.counter("moves"), player.page.evaluate("gcModules")) == (1, compiled)


def sending(body, content_type, length=None):
    def fault(request):
        request.send_response(200)
        request.send_header("Content-Type", content_type)
        request.send_header("Content-Length", str(length or len(body)))
        request.end_headers()
        request.wfile.write(body)

    return fault


def expect_failure(player, address, cause):
    player.page.goto(address)
    expect(player.page.locator("html")).to_have_attribute("data-state", "failed")
    assert cause in player.status
    expect(player.button("Retry")).to_be_visible()


@pytest.fixture
def player(new_player, provoked):
    provoked.append("")  # any: the browser and PyScript race to complain, in changing words
    return new_player()


@pytest.mark.parametrize(
    ("ending", "fault", "cause"),
    [
        ("game.zip", lambda request: request.send_error(404), "game.zip is missing"),
        ("game.zip", lambda request: request.send_error(503), "could not send game.zip"),
        ("game.zip", sending(b"PK", "application/zip"), "game.zip arrived damaged"),
        ("/core.js", lambda request: request.send_error(404), "core.js is missing"),
        ("asm.mjs", lambda request: request.answer("text/plain"), "wrong MIME type (text/plain)"),
        ("asm.mjs", sending(b"syntax from the future", "text/javascript"), "browser is too old"),
        (".wasm", lambda request: request.answer("text/plain"), "wrong MIME type (text/plain)"),
        (".wasm", sending(b"", "application/wasm", length=1000), "connection was lost"),
        (".wasm", sending(b"half uploaded", "application/wasm"), "wasm arrived damaged"),
    ],
)
def test_a_bad_file_is_named(player, host, ending, fault, cause):
    host.faults[ending] = fault
    expect_failure(player, host.address, cause)


def test_retry_gets_past_a_bad_answer_that_the_browser_has_cached(player, host):
    host.faults[".wasm"] = lambda request: request.answer("text/plain")
    expect_failure(player, host.address, "wrong MIME type")
    host.faults.clear()
    player.press("Retry")
    assert player.ready().state == "playing"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete window.WebAssembly", "no WebAssembly"),
        ("delete window.DecompressionStream", "browser is too old"),
        (
            "WebAssembly.instantiateStreaming = async () => { throw new Error('Not allowed') }",
            "It met an error: Error: Not allowed",  # which Pyodide only logs
        ),
    ],
)
def test_what_the_browser_lacks_is_named(player, host, script, cause):
    player.page.add_init_script(script)
    expect_failure(player, host.address, cause)


def test_too_little_memory_is_named(playwright, host):
    with launch_chromium(playwright, "--js-flags=--wasm-max-mem-pages=100") as browser:
        expect_failure(Player(browser.new_page()), host.address, "not enough memory")


def test_the_cause_stays_in_sight_when_the_status_line_moves_on(player, host):
    host.faults["game.zip"] = lambda request: request.send_error(404)
    expect_failure(player, host.address, "game.zip is missing")
    player.page.evaluate("document.getElementById('status-text').textContent = 'A move.'")
    expect(player.page.get_by_text("game.zip is missing")).to_be_visible()


def test_a_missing_boot_script_offers_retry_and_no_advice_for_developers(player, host):
    host.faults["boot.js"] = lambda request: request.send_error(503)
    player.page.goto(f"{host.address}?game=pyramid&deal=1")
    text = player.page.inner_text("body")
    assert ("has not loaded" in text, "make play" in text, "disk" in text) == (True, False, False)
    host.faults.clear()
    player.page.get_by_role("link", name="Retry").click()
    assert player.ready().faces()["0"] == "JD"


def test_the_ordinary_page_opened_from_disk_leads_to_the_one_file(new_player):
    player = new_player()
    player.page.goto((SITE / "index.html").as_uri())
    assert player.state == "failed"
    player.page.get_by_role("link", name="cairn-solitaire.html").click()
    assert player.ready().state == "playing"
