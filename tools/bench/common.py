"""What the benchmarks share."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain
from math import ceil
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, sync_playwright

from game.deals.numbers import numbered_deck
from game.rules import Move, Rules
from game.solve.games import make_solver
from tools.build.site import SITE
from tools.harness.browsers import launch_chromium
from tools.harness.player import Player
from tools.harness.server import Host


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(len(values) * share / 100) - 1]


def winning_line(rules: Rules, number: int) -> list[Move]:
    start = rules.start(numbered_deck(number))
    return make_solver(rules, start).solution(start) or []


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ratio(ours: float, theirs: float) -> str:
    return f"{ours / theirs:.2f}"


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


@contextmanager
def browser_and_sites() -> Iterator[tuple[Browser, list[Host]]]:
    """Our site, and then the built site in the folder that `AGAINST` names, if it is set."""
    folders = [SITE, *map(Path, filter(None, [os.environ.get("AGAINST")]))]
    with sync_playwright() as playwright, ExitStack() as stack:
        hosts = [stack.enter_context(Host(folder, compresses=True)) for folder in folders]
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}")
        yield browser, hosts
        browser.close()


def comparison(title: str, figures: list[dict[str, float]]) -> None:
    """A table of our figures, beside the other site's if there is one."""
    heading(title, "Ours", *(("Other site", "Ratio") if figures[1:] else ()))
    for name, ours in figures[0].items():
        others = [(f"{other[name]:,.1f}", ratio(ours, other[name])) for other in figures[1:]]
        row(name, f"{ours:,.1f}", *chain(*others))


def new_player(browser: Browser, service_workers: Literal["allow", "block"] = "allow") -> Player:
    """A phone-sized touch screen, with a profile of its own."""
    context = browser.new_context(
        viewport={"width": 390, "height": 664}, has_touch=True, service_workers=service_workers
    )
    return Player(context.new_page())
