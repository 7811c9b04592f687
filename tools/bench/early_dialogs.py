"""Today, the menu and the guide on the phone profile, tapped in a later visit's first second."""

import time
from statistics import median

from game.dialogs.today_ahead import TODAY
from game.records.store import CACHE, PREFIX
from tools.bench.common import browser_and_sites, heading, row
from tools.bench.phone import phone_player
from tools.harness.player import Player, Point

TAPPED_AT = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0)  # seconds from navigation
PAUSE_SECONDS = 1.0
DIALOGS = {"Today": ["today"], "The menu": ["menu"], "The guide, from the menu": ["menu", "guide"]}
# From the finger's lift to the frame on the screen, as the browser times it.
STOPWATCH = """
window.clicks = [];
new PerformanceObserver((events) => clicks.push(...events.getEntriesByName("click")))
  .observe({ type: "event", durationThreshold: 16 });
"""


def report() -> None:
    with browser_and_sites() as (browser, (host, *_)):
        player = phone_player(browser)
        player.page.add_init_script(STOPWATCH)
        player.open(host.address).page.wait_for_selector("[data-offline=ready]")
        player.page.wait_for_function(f"localStorage['{PREFIX}{CACHE}{TODAY}']")
        points = {title: _points(player, names) for title, names in DIALOGS.items()}
        heading(f"Tap to dialog, {len(TAPPED_AT)} visits", "Median, ms", "Slowest, ms")
        for title, names in DIALOGS.items():
            waits = [_wait(player, host.address, points[title], names[-1], at) for at in TAPPED_AT]
            row(title, f"{median(waits):.0f}", f"{max(waits):.0f}")


def _points(player: Player, names: list[str]) -> list[Point]:
    """Where to tap to go through these dialogs, found in a rehearsal."""
    points, within = [], ".tools"
    for name in names:
        button = player.page.locator(f"{within} [data-opens={name}]")
        points.append(player.centre(button))
        button.click()
        within = "dialog[open]"
    player.keys(*["Escape"] * len(names))
    return points


def _wait(player: Player, address: str, points: list[Point], name: str, seconds: float) -> float:
    """Begins to tap so long after navigation. Returns how long the last tap waited."""
    player.page.goto("about:blank")
    player.devtools.send("HeapProfiler.collectGarbage")  # or the last visit's would be timed
    began = time.monotonic()
    player.page.goto(address, wait_until="commit")
    time.sleep(max(0, began + seconds - time.monotonic()))
    player.touch_on_a_timer((point, PAUSE_SECONDS) for point in points)
    player.page.wait_for_selector(f"#{name}-dialog[open]")
    return float(player.ready().page.evaluate("clicks.at(-1).duration"))
