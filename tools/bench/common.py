"""What the benchmarks share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Literal

from playwright.sync_api import Browser, sync_playwright

from tests.support.browsers import launch_chromium
from tests.support.player import Player
from tests.support.release import release_site
from tests.support.server import Host
from tools.build.site import SITE


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(len(values) * share / 100) - 1]


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ratio(ours: float, theirs: float) -> str:
    return f"{ours / theirs:.2f}"


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


@contextmanager
def browser_and_site() -> Iterator[tuple[Browser, Host]]:
    with sync_playwright() as playwright, Host(SITE, compresses=True) as host:
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}")
        yield browser, host
        browser.close()


def release_host() -> Host:
    """The release that ratios are against, to be measured in the same run."""
    return Host(release_site(), compresses=True)


def new_player(browser: Browser, service_workers: Literal["allow", "block"] = "allow") -> Player:
    """A phone-sized touch screen, with a profile of its own."""
    context = browser.new_context(
        viewport={"width": 390, "height": 664}, has_touch=True, service_workers=service_workers
    )
    return Player(context.new_page())


def throttle(player: Player, rate: int) -> None:
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
