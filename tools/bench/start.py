"""The start on the phone profile, and taps during it. The baseline is a plain PyScript page."""

import shutil
import tempfile
from math import nan
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser

from game.rules.position import STOCK
from tools.bench.common import browser_and_sites, comparison, new_player, percentile, ratio
from tools.build.files import ROOT
from tools.build.runtime import PYODIDE, PYSCRIPT
from tools.harness.player import Player
from tools.harness.server import Host

RUNS, TAPPED_RUNS, TAPS = 9, 2, 30
SETTLE_MS = 2000  # a new window first loads Chromium's own interface, on the same processor
PHONE_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 1.5e6 / 8,
}
STOPWATCH = """
window.times = { longest: 0, taps: [] };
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
  painted(() => times.taps.push([timeStamp, performance.now() - timeStamp]));
});
"""
BYTES_BY = """moment => ["navigation", "resource"].flatMap(t => performance.getEntriesByType(t))
  .filter(entry => entry.responseEnd <= moment).reduce((sum, each) => sum + each.transferSize, 0)"""
SHIPPED_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<body><script type="py" config="./pyscript.toml">
from pyscript import document
from game.rules.deck import ORDERED_DECK
document.body.innerHTML = "".join(f"<b data-card>{card.code}</b>" for card in ORDERED_DECK[:28])
document.documentElement.dataset.state = "playing"
</script>"""


def report() -> None:
    with browser_and_sites() as (browser, hosts), tempfile.TemporaryDirectory() as folder:
        runs = [[_cold_and_warm(browser, host) for host in hosts] for _ in range(RUNS)]
        medians = [
            {name: median(run[name] for run in its_runs) for name in its_runs[0]}
            for its_runs in zip(*runs, strict=True)
        ]
        comparison(f"Start, median of {RUNS}", medians)

        _write_shipped_site(Path(folder))
        with Host(Path(folder), compresses=True) as shipped:
            player = phone_player(browser)
            plain = _visit(player, shipped)["Python ready, ms"]
            player.page.context.close()
        ours = medians[0]["Cold: Python ready, ms"]
        print(
            f"\nA plain page is ready in {plain:,.0f} ms; ours takes {ratio(ours, plain)} of that."
        )


def report_taps() -> None:
    with browser_and_sites() as (browser, hosts):
        comparison("Taps during a cold start", [_taps_while_loading(browser, it) for it in hosts])


def phone_player(browser: Browser) -> Player:
    player = new_player(browser)
    player.page.wait_for_timeout(SETTLE_MS)
    player.page.add_init_script(STOPWATCH)
    player.devtools.send("Network.enable")
    player.devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
    player.throttle(4)
    return player


def _cold_and_warm(browser: Browser, host: Host) -> dict[str, float]:
    player = phone_player(browser)
    player.page.add_init_script("window.drawsAtOnce = true")
    figures = {f"Cold: {name}": figure for name, figure in _visit(player, host).items()}
    player.page.wait_for_selector("[data-offline=ready]")
    figures |= {f"Warm: {name}": it for name, it in _visit(player, host).items() if "ms" in name}
    player.page.context.close()
    return figures


def _visit(player: Player, host: Host) -> dict[str, float]:
    player.page.goto(host.address, wait_until="commit")
    has_started = "times.ready && times.cards && (times.move || !window.cairnBoot)"
    player.page.wait_for_function(has_started, polling=500, timeout=120_000)
    times = player.page.evaluate("times")
    return {
        "cards readable, ms": times["cards"],
        "first move shown, ms": times.get("move", 0),
        "Python ready, ms": times["ready"],
        "longest task, ms": times["longest"],
        "KB for the cards": player.page.evaluate(BYTES_BY, times["dealt"]) / 1000,
        "KB in all": player.page.evaluate(BYTES_BY, times["ready"]) / 1000,
    }


def _taps_while_loading(browser: Browser, host: Host) -> dict[str, float]:
    """Draws in Pyramid, whose stock never runs out, 0.6 to 1.4 s apart and never waiting."""
    during, after, ready, moves = list[float](), list[float](), list[float](), 0
    for seed in range(TAPPED_RUNS):
        player, rng = phone_player(browser), Random(seed)
        player.page.goto(f"{host.address}?game=pyramid&deal=617", wait_until="commit")
        player.page.wait_for_function("times.cards")
        stock = player.point(STOCK)
        player.touch_on_a_timer((stock, rng.uniform(0.56, 1.36)) for _ in range(TAPS))
        times = player.ready().page.evaluate("times")
        for touched, wait in times["taps"]:
            (during if touched < times["ready"] else after).append(wait)
        ready.append(times["ready"])
        moves += player.counter("moves")
        player.page.context.close()
    usual = median(after) if after else nan
    return {
        f"Moves made by {TAPPED_RUNS * TAPS} taps": moves,
        "Taps before Python was ready": len(during),
        "Their median wait, ms": median(during),
        "Their longest wait, ms": max(during),
        "Median wait afterwards, ms": usual,
        "Median, as a multiple of that": median(during) / usual,
        "p90, as a multiple of that": percentile(during, 90) / usual,
        "Python ready, ms": median(ready),
    }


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
