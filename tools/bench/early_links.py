"""A first visit by a link, on the phone profile: a deal beside a puzzle and a challenge."""

from statistics import median

from playwright.sync_api import Browser

from game.deals.challenges import FIRST_DAY
from tools.bench.common import browser_and_sites, heading, row
from tools.bench.phone import phone_player
from tools.harness.server import Host

RUNS = 3
LINKS = {
    "A deal": "?game=tripeaks&deal=617",
    "A daily deal": "?daily=today",
    "A puzzle": "?game=tripeaks&puzzle=200",
    "A challenge": f"?challenge={FIRST_DAY}",
}


def report() -> None:
    with browser_and_sites() as (browser, (host, *_)):
        runs = [[_visit(browser, host, link) for link in LINKS.values()] for _ in range(RUNS)]
    heading(f"First visit, median of {RUNS}", "Cards readable, ms", "First move shown, ms")
    for name, times in zip(LINKS, zip(*runs, strict=True), strict=True):
        row(name, *(f"{median(each):,.0f}" for each in zip(*times, strict=True)))


def _visit(browser: Browser, host: Host, link: str) -> tuple[float, float]:
    """Draws as soon as the cards show, and leaves without waiting for Python."""
    player = phone_player(browser)
    player.page.add_init_script("window.drawsAtOnce = true")
    player.page.goto(host.address + link, wait_until="commit")
    player.page.wait_for_function("times.move", polling=200)
    times = player.page.evaluate("times")
    player.page.context.close()
    return times["cards"], times["move"]
