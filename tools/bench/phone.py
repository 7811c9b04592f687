"""The phone profile: a slow processor and network, and a stopwatch in the page."""

from playwright.sync_api import Browser

from tools.bench.common import new_player
from tools.harness.player import Player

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
// The browser's own timing of each tap, from the finger's lift to the frame on the screen.
new PerformanceObserver((events) => {
  const lifts = events.getEntriesByName("pointerup");
  times.taps.push(...lifts.map(({ startTime, duration }) => [startTime, duration]));
}).observe({ type: "event", durationThreshold: 16 });
"""


def phone_player(browser: Browser) -> Player:
    player = new_player(browser)
    player.page.wait_for_timeout(SETTLE_MS)
    player.page.add_init_script(STOPWATCH)
    player.devtools.send("Network.enable")
    player.devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
    player.throttle(4)
    return player
