"""Start-up on the phone profile, against release 1 and a PyScript page as it is shipped."""

import shutil
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from game.rules.position import STOCK
from tests.support.player import Player
from tests.support.server import Host
from tools.bench.common import (
    browser_and_site,
    heading,
    new_player,
    percentile,
    ratio,
    release_host,
    row,
    throttle,
)
from tools.build.files import ROOT
from tools.build.runtime import PYODIDE, PYSCRIPT

RUNS = 3
FIGURES = ("Cards readable", "First move shown", "Longest task", "Python ready")
SETTLE_MS = 3000  # a new window first loads Chromium's own interface, on the same processor
PHONE_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 1.5e6 / 8,
}
STOPWATCH = """
window.times = { longest: 0, earlyTaps: [] };
const painted = (then) => requestAnimationFrame(() => setTimeout(then));
new MutationObserver(() => {
  const moves = document.querySelector("[data-counter=moves]")?.textContent;
  if (!times.dealt && document.querySelector("[data-card]")) {
    times.dealt = performance.now();
    painted(() => {
      times.cards = performance.now();
      window.movesBefore = document.querySelector("[data-counter=moves]")?.textContent;
      if (window.drawsAtOnce) document.querySelector("[data-place=stock]")?.click();
    });
  }
  if (window.movesBefore && moves !== movesBefore) {
    window.movesBefore = null;
    painted(() => (times.move = performance.now()));
  }
  if (document.documentElement?.dataset.state === "playing") times.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });
new PerformanceObserver((tasks) => {
  times.longest = Math.max(times.longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask", buffered: true });
// From the touch's own time, so that waiting for the thread counts, to the frame that shows it.
addEventListener("pointerup", ({ timeStamp }) => {
  if (!times.ready) painted(() => times.earlyTaps.push(performance.now() - timeStamp));
});
"""
BYTES_BY = """moment => ["navigation", "resource"].flatMap(t => performance.getEntriesByType(t))
  .filter(entry => entry.responseEnd <= moment).reduce((sum, each) => sum + each.transferSize, 0)"""
# For offline use, as this release and release 1 each show it.
IS_STORED = """!window.cairnBoot
  || document.querySelector("[data-offline=ready], #offline-ready:not([hidden])")"""
SHIPPED_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<body><script type="py" config="./pyscript.toml">
from pyscript import document
from game.rules.deck import ORDERED_DECK
document.body.innerHTML = "".join(f"<b data-card>{card.code}</b>" for card in ORDERED_DECK[:28])
document.documentElement.dataset.state = "playing"
</script>"""


class Start(NamedTuple):
    cards: float  # milliseconds, as are the next three
    first_move: float
    longest_task: float
    ready: float
    kilobytes_for_cards: float
    kilobytes: float


def report() -> None:
    with tempfile.TemporaryDirectory() as folder, browser_and_site() as (browser, site):
        _write_shipped_site(Path(folder))
        with release_host() as release, Host(Path(folder), compresses=True) as shipped:
            runs = [
                [_visits(browser, host) for host in (site, release, shipped)] for _ in range(RUNS)
            ]
        taps = _taps_while_loading(browser, site)
    for index, visit in enumerate(("Cold", "Warm")):
        ours, old, plain = (
            Start(*map(median, zip(*(run[host][index] for run in runs), strict=True)))
            for host in range(3)
        )
        heading(f"{visit} start", "Now", "Release 1", "Ratio")
        for name, now, before in zip(FIGURES, ours, old, strict=False):
            row(name, f"{now / 1000:.2f} s", f"{before / 1000:.2f} s", ratio(now, before))
        print(f"\nAs shipped, Python is ready in {plain.ready / 1000:.1f} s;", end=" ")
        print(f"ours takes {ratio(ours.ready, plain.ready)} of that.", end=" ")
        print(f"{ours.kilobytes_for_cards:,.0f} KB for the cards, {ours.kilobytes:,.0f} KB in all.")
    heading("Taps during a cold start", "Median", "p95", "Slowest")
    row(len(taps), *(f"{percentile(taps, share):,.0f} ms" for share in (50, 95, 100)))


def _phone(browser: Browser) -> Player:
    player = new_player(browser)
    player.page.wait_for_timeout(SETTLE_MS)
    player.page.add_init_script(STOPWATCH)
    player.devtools.send("Network.enable")
    player.devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
    throttle(player, 4)
    return player


def _visits(browser: Browser, host: Host) -> tuple[Start, Start]:
    player = _phone(browser)
    player.page.add_init_script("window.drawsAtOnce = true")
    cold = _visit(player, host)
    player.page.wait_for_function(IS_STORED)
    warm = _visit(player, host)
    player.page.context.close()
    return cold, warm


def _visit(player: Player, host: Host) -> Start:
    player.page.goto(host.address, wait_until="commit")
    has_started = "times.ready && times.cards && (times.move || !window.cairnBoot)"
    player.page.wait_for_function(has_started, polling=500, timeout=120_000)
    times = player.page.evaluate("times")
    sent = [player.page.evaluate(BYTES_BY, times[moment]) / 1000 for moment in ("dealt", "ready")]
    return Start(times["cards"], times.get("move", 0), times["longest"], times["ready"], *sent)


def _taps_while_loading(browser: Browser, host: Host) -> list[float]:
    """Draws in Pyramid, whose stock never runs out, about twice a second."""
    player = _phone(browser)
    player.page.goto(f"{host.address}?game=pyramid", wait_until="commit")
    player.page.wait_for_function("times.cards")
    stock = player.point(STOCK)
    while player.state == "loading":
        player.page.touchscreen.tap(*stock)
        player.page.wait_for_timeout(400)
    taps = list(player.page.evaluate("times.earlyTaps"))
    player.page.context.close()
    return taps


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
