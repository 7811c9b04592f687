"""Starts that fail, and one that would crash an iPhone."""

import pytest
from playwright.sync_api import expect

from game.rules.position import STOCK
from tools.build.site import SITE
from tools.harness.browsers import launch_chromium
from tools.harness.player import Player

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


def like_safari(new_player, agent, fingers):
    player = new_player(user_agent=agent)
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {fingers} }});"
    player.page.add_init_script(LIKE_SAFARI_18 + touch)
    return player


def test_wasm_gc_is_never_compiled_on_an_iphone_with_ios_18(new_player, host):
    player = like_safari(new_player, IPHONE, 5)
    player.open(host.address).tap(STOCK)
    assert (player.counter("moves"), player.page.evaluate("gcModules")) == (1, 0)


def test_an_ipad_is_told_from_a_mac_which_compiles_both_modules(new_player, host):
    ipad = like_safari(new_player, MAC, 5).arrive(host.address).page
    refusal = ipad.evaluate("WebAssembly.compile(new Uint8Array([0xfb, 0x14])).catch(String)")
    assert "not safe on this device" in refusal
    ipad.close()
    like_safari(new_player, MAC, 0).arrive(host.address).page.wait_for_function("gcModules === 2")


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
        ("dialogs.txt", lambda request: request.send_error(404), "dialogs.txt is missing"),
        ("game.zip", sending(b"PK", "application/zip"), "game.zip arrived damaged"),
        ("/core.js", lambda request: request.send_error(404), "core.js is missing"),
        ("asm.mjs", lambda request: request.answer("text/plain"), "wrong MIME type (text/plain)"),
        ("asm.mjs", sending(b"syntax from the future", "text/javascript"), "browser is too old"),
        (".wasm", sending(b"", "application/wasm", length=1000), "connection was lost"),
        (".wasm", sending(b"half uploaded", "application/wasm"), "wasm arrived damaged"),
    ],
)
def test_a_bad_file_is_named(player, host, ending, fault, cause):
    host.faults[ending] = fault
    expect_failure(player, host.address, cause)


def test_retry_gets_past_a_bad_answer_that_the_browser_has_cached(player, host):
    host.faults[".wasm"] = lambda request: request.answer("text/plain")
    expect_failure(player, host.address, "wasm with the wrong MIME type (text/plain)")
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


def test_the_cause_is_said_once_and_stays_while_the_table_plays_on(player, host):
    host.faults["game.zip"] = lambda request: request.send_error(404)
    expect_failure(player, f"{host.address}?game=pyramid", "game.zip is missing")
    player.tap(STOCK, 0)
    player.press("Hint")
    player.tap(STOCK)
    assert player.counter("moves") == 2
    assert player.page.inner_text("body").count("game.zip is missing") == 1


def test_a_missing_boot_script_offers_retry_and_no_advice_for_developers(player, host):
    host.faults["boot.js"] = lambda request: request.send_error(503)
    player.page.goto(f"{host.address}?game=pyramid&deal=1")
    text = player.page.inner_text("body")
    assert ("has not loaded" in text, "make play" in text, "disk" in text) == (True, False, False)
    host.faults.clear()
    player.page.get_by_role("link", name="Retry").click()
    expect(player.place(0)).to_have_attribute("data-card", "JD")


def test_the_ordinary_page_opened_from_disk_leads_to_the_one_file(new_player):
    player = new_player()
    player.page.goto((SITE / "index.html").as_uri())
    assert player.state == "failed"
    player.page.get_by_role("link", name="cairn-solitaire.html").click()
    expect(player.place(STOCK)).to_be_visible()
    assert player.page.url == (SITE / "cairn-solitaire.html").as_uri()


THROW_OURS = """() => {
  const error = new Error("A passing fault");
  dispatchEvent(new ErrorEvent("error", { error, filename: "/pyodide-1/pyodide.mjs" }));
}"""
FAIL_AS_PYTHON_TAKES_OVER = """() => {
  const { stopEarlyPlay, failed } = cairnBoot;
  cairnBoot.stopEarlyPlay = () => {
    const early = stopEarlyPlay();
    failed("A passing fault");
    return early;
  };
}"""


@pytest.mark.parametrize("fault", [THROW_OURS, FAIL_AS_PYTHON_TAKES_OVER], ids=["early", "late"])
def test_a_start_that_succeeds_after_an_error_takes_its_words_back(player, host, gate, fault):
    player.arrive(f"{host.address}?deal=1").page.evaluate(fault)
    assert ("could not start" in player.status) == (fault is THROW_OURS)
    gate.set()
    player.ready()
    assert "could not start" not in player.page.inner_text("body")
    expect(player.button("Retry")).to_be_hidden()


def test_an_iphone_new_enough_for_jspi_keeps_wasm_gc(new_player, host, gate):
    page = new_player(user_agent=IPHONE).arrive(host.address).page
    page.wait_for_function("!WebAssembly.Suspending")
    answer = page.evaluate("WebAssembly.compile(new Uint8Array([0xfb, 0x14])).catch(String)")
    assert "not safe on this device" not in answer
