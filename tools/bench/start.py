"""Start-up on the phone profile, against a PyScript page as it is shipped."""

import shutil
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from tests.support.player import Player
from tests.support.server import Host
from tools.bench.common import browser_and_site, heading, new_player, row, throttle
from tools.build.node import ROOT
from tools.build.runtime import PYODIDE, PYSCRIPT

RUNS = 3
SETTLE_MS = 3000  # a new window first loads Chromium's own interface, on the same processor
PHONE_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 1.5e6 / 8,
}
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  const root = document.documentElement;
  if (document.querySelector("[data-card]")) times.dealt ??= performance.now();
  if (root?.dataset.state === "playing") times.ready ??= performance.now();
  if (root?.hasAttribute("data-art") && !("art" in times)) {
    times.art = 0;
    requestAnimationFrame(() => requestAnimationFrame(() => (times.art = performance.now())));
  }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
# The cards are the first thing painted; the later of the two times makes sure of it.
TIMES = """[
  Math.max(times.dealt, performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0),
  times.art ?? 0,
  times.ready,
]"""
BYTES_BY = """moment => ["navigation", "resource"].flatMap(t => performance.getEntriesByType(t))
  .filter(entry => entry.responseEnd <= moment).reduce((sum, each) => sum + each.transferSize, 0)"""
SHIPPED_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<body><script type="py" config="./pyscript.toml">
from pyscript import document
from game.rules.deck import ORDERED_DECK
document.body.innerHTML = "".join(f"<b data-card>{card.code}</b>" for card in ORDERED_DECK[:28])
document.documentElement.dataset.state = "playing"
</script>"""


class Start(NamedTuple):
    cards_ms: float
    cards_bytes: float
    art_ms: float
    ready_ms: float
    ready_bytes: float


def report() -> None:
    with tempfile.TemporaryDirectory() as folder, browser_and_site() as (browser, ours):
        _write_shipped_site(Path(folder))
        with Host(Path(folder), compresses=True) as shipped:
            pairs = [(_visits(browser, ours), _visits(browser, shipped)) for _ in range(RUNS)]
    heading("Visit", "Cards readable", "Sent", "Art", "Python ready", "Sent", "As shipped", "Ratio")
    for index, visit in enumerate(("Cold", "Warm")):
        start = Start(*map(median, zip(*(pair[0][index] for pair in pairs), strict=True)))
        plain = median(pair[1][index].ready_ms for pair in pairs)
        row(
            visit,
            f"{start.cards_ms / 1000:.2f} s",
            f"{start.cards_bytes / 1000:.0f} KB",
            f"{start.art_ms / 1000:.1f} s",
            f"{start.ready_ms / 1000:.1f} s",
            f"{start.ready_bytes / 1e6:.2f} MB",
            f"{plain / 1000:.1f} s",
            f"{start.ready_ms / plain:.2f}",
        )


def _visits(browser: Browser, host: Host) -> tuple[Start, Start]:
    player = new_player(browser)
    player.page.wait_for_timeout(SETTLE_MS)
    player.page.add_init_script(STOPWATCH)
    player.devtools.send("Network.enable")
    player.devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
    throttle(player, 4)
    cold = _visit(player, host)
    player.page.wait_for_function("!window.cairnBoot || document.documentElement.dataset.offline")
    warm = _visit(player, host)
    player.page.context.close()
    return cold, warm


def _visit(player: Player, host: Host) -> Start:
    player.page.goto(host.address, wait_until="commit")
    player.page.wait_for_function("times.ready", polling=500, timeout=120_000)
    cards, art, ready = player.page.evaluate(TIMES)
    sent = [player.page.evaluate(BYTES_BY, moment) for moment in (cards, ready)]
    return Start(cards, sent[0], art, ready, sent[1])


def _write_shipped_site(folder: Path) -> None:
    """The npm packages untouched, with only our rules to load."""
    shutil.copytree(PYSCRIPT / "dist", folder / "pyscript")
    shutil.copytree(PYODIDE, folder / "pyodide")
    shutil.copytree(ROOT / "game" / "rules", folder / "game" / "rules")
    files = "".join(
        f'"./game/rules/{path.name}" = "./game/rules/{path.name}"\n'
        for path in (ROOT / "game" / "rules").glob("*.py")
    )
    config = f'interpreter = "./pyodide/pyodide.mjs"\n[files]\n{files}'
    (folder / "pyscript.toml").write_text(config)
    (folder / "index.html").write_text(SHIPPED_PAGE)
