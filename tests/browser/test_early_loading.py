"""Presses that must wait for a download, and a start under another site's service worker."""

import shutil
import threading

from playwright.sync_api import expect

from game.rules import STOCK
from tools.build.site import SITE
from tools.harness.server import Host


def hold_back_dialogs(host):
    released = threading.Event()
    host.faults["dialogs.txt"] = lambda request: released.wait(30) and request.answer()
    return released


def test_a_dialog_that_is_asked_for_twice_before_it_has_loaded_opens_once(new_player, host, gate):
    released = hold_back_dialogs(host)
    player = new_player().arrive(f"{host.address}?show=today")
    player.page.click("#today")
    released.set()
    expect(player.page.locator("#today-dialog")).to_be_visible()
    player.page.click("#today-dialog [data-closes]")
    assert player.dialog is None


def test_a_move_cancels_a_dialog_that_has_not_loaded(new_player, host, gate):
    released = hold_back_dialogs(host)
    player = new_player().arrive(host.address)
    player.page.click("#today")
    player.tap(STOCK)
    released.set()
    player.page.evaluate("cairnBoot.loadDialogs()")
    assert player.dialog is None


def test_a_tap_on_the_target_is_answered_when_python_comes(new_player, host, gate):
    player = new_player().arrive(f"{host.address}?game=pyramid&deal=617&beat=70")
    player.page.click("#target-counter")
    expect(player.page.locator("#status")).to_contain_text("as soon as")
    gate.set()
    expect(player.ready().page.locator("#status")).to_contain_text("on these cards")


def test_downloads_are_checked_under_the_service_worker_of_the_site_around(
    new_player, tmp_path, provoked
):
    provoked += ["404", "wasm", "WebAssembly"]
    shutil.copytree(SITE, tmp_path / "cairn", ignore=shutil.ignore_patterns("*.wasm"))
    (tmp_path / "index.html").write_text("<link rel=icon href=data:,>")
    (tmp_path / "worker.js").write_text("onactivate = () => clients.claim()")
    with Host(tmp_path) as host:
        page = new_player(service_workers="allow").page
        page.goto(host.address)
        page.evaluate("navigator.serviceWorker.register('worker.js')")
        page.wait_for_function("navigator.serviceWorker.controller")
        page.goto(f"{host.address}cairn/")
        expect(page.locator("#status")).to_contain_text("missing from the server", timeout=10_000)
        page.close()
