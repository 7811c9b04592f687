"""The service worker, on a copy of the site under a sub-path."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from game.rules.position import STOCK
from tools.build.site import SITE, with_service_worker
from tools.harness.server import Host


@pytest.fixture
def provoked():
    """With the server gone, the page still asks it for an update."""
    return ["ERR_CONNECTION_REFUSED"]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SITE, tmp_path / "games" / "cairn")


@pytest.fixture
def host(folder, tmp_path):
    with Host(tmp_path) as started:
        yield started


@pytest.fixture
def player(new_player, host):
    """Has been here once."""
    player = new_player(service_workers="allow").open(f"{host.address}games/cairn/")
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    player.page.wait_for_function("navigator.serviceWorker.controller")
    player.tap(STOCK)
    return player


def publish_next_version(folder):
    page = folder / "index.html"
    page.write_text(page.read_text().replace("<body>", '<body data-version="2">'))
    (folder / "notices.txt").write_text("version 2")
    names = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    files = {name: (folder / name).read_bytes() for name in names}
    del files["sw.js"], files["cairn-solitaire.html"]
    for name in [name for name in files if name.endswith(".html")]:
        files[name] = re.sub(rb"<template data-digest.*?</template>", b"", files[name])
    for name, data in with_service_worker(files).items():
        (folder / name).write_bytes(data)


def versions(player):
    notices = player.page.evaluate("fetch('notices.txt').then(response => response.text())")
    return player.page.get_attribute("body", "data-version") == "2", notices == "version 2"


def update(player):
    """Waits until the new worker has settled, and gives its state."""
    return player.page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          while (worker.state === "installing")
            await new Promise(resolve => worker.addEventListener("statechange", resolve));
          return worker.state;
        }"""
    )


def test_after_one_visit_everything_works_with_the_server_gone(player, host):
    names = [name for name, _ in host.sent]
    assert [names.count(name) for name in ("cairn-solitaire.html", "python_stdlib.zip")] == [0, 1]
    manifest = player.devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    for icon in manifest["manifest"]["icons"]:
        assert player.page.request.get(icon["url"]).body().startswith(b"\x89PNG")

    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.open(f"{host.address}games/cairn/index.html?game=pyramid&deal=1")
    assert player.faces()["0"] == "JD"
    player.press("TriPeaks")
    assert player.counter("moves") == 1
    player.press("Pyramid")
    player.press("Guide")
    expect(player.page.get_by_role("heading", name="Child and parent")).to_be_visible()

    player.press("Close", "Settings")
    player.page.get_by_role("link", name="Download as one file").click()
    expect(player.page.get_by_role("status")).to_contain_text("while you are offline")


def test_an_update_fetches_what_changed_and_waits_for_the_next_visit(player, host, folder):
    player.page.evaluate("caches.open('another-app').then(cache => cache.add('icon.svg'))")
    player.page.evaluate("navigator.serviceWorker.oncontrollerchange = () => window.swapped = 1; 0")
    publish_next_version(folder)
    host.sent.clear()
    update(player)
    player.page.wait_for_function("window.swapped")
    assert set(dict(host.sent)) == {"sw.js", "index.html", "notices.txt"}
    player.tap(STOCK)
    assert not versions(player)[0]

    host.stop()
    assert (versions(player.reload()), player.counter("moves")) == ((True, True), 2)
    assert player.page.evaluate("caches.has('another-app')")


def test_the_old_version_stays_if_an_update_is_broken_or_another_tab_is_open(player, host, folder):
    publish_next_version(folder)
    (folder / "notices.txt").write_text("half uploaded")
    assert (update(player), versions(player)) == ("redundant", (False, False))

    host.faults["other.html"] = lambda request: request.answer_with("")
    player.page.context.new_page().goto(f"{host.address}games/cairn/other.html")
    (folder / "notices.txt").write_text("version 2")
    assert update(player) == "installed"
    host.stop()
    assert (versions(player.reload()), player.counter("moves")) == ((False, False), 1)


def test_the_game_gives_its_address_up_once_the_server_no_longer_has_it(player, folder, provoked):
    provoked.append("404")  # the worker, and then the other site's icon
    (folder / "sw.js").unlink()
    player.reload().page.evaluate(
        "async () => { while (await navigator.serviceWorker.getRegistration()); }"
    )
    (folder / "index.html").write_text("<title>Another site</title>")
    player.page.reload()
    assert player.page.title() == "Another site"


def test_it_works_offline_from_a_host_that_rewrites_html(new_player, host, folder):
    for page in (folder / "index.html", folder / "embed-example.html"):
        tidied = page.read_text().replace('.html"', '"').replace("</head>", "<!-- ours --></head>")
        page.write_text(tidied)
    player = new_player(service_workers="allow").open(f"{host.address}games/cairn/")
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    player.page.wait_for_function("navigator.serviceWorker.controller")
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.page.goto(f"{host.address}games/cairn/embed-example")
    expect(player.page.locator("output")).to_contain_text('"type":"ready"')


def test_the_menu_says_when_it_is_not_ready_to_play_offline(new_player, host, folder):
    (folder / "notices.txt").write_text("half uploaded")
    player = new_player(service_workers="allow").open(f"{host.address}games/cairn/")
    expect(player.page.locator("html")).to_have_attribute("data-offline", "failed")
    player.press("Menu")
    expect(player.page.get_by_text("Offline play is not available")).to_be_visible()
    expect(player.page.get_by_text("Ready to play offline.", exact=True)).to_be_hidden()
