"""Every tap of two whole games on the phone profile, from the first second of a visit."""

import time
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from game.rules.games import GAMES
from tools.bench.common import browser_and_sites, comparison, new_player, percentile, winning_line
from tools.bench.phone import phone_player
from tools.harness.player import Player, Point
from tools.harness.server import Host

DEALS = {"tripeaks": 1, "pyramid": 2}
FIRST_TAP_SECONDS = 1.0
PAUSE_SECONDS = (0.4, 1.2)


class Tap(NamedTuple):
    wait: float  # milliseconds from the finger's lift to the frame that shows it
    is_first: bool
    is_before_python: bool


def report() -> None:
    with browser_and_sites() as (browser, hosts):
        for is_later in (False, True):
            taps = [
                [tap for game in DEALS for tap in _win(browser, host, game, is_later)]
                for host in hosts
            ]
            comparison("A later visit" if is_later else "A first visit", [*map(_figures, taps)])


def _figures(taps: list[Tap]) -> dict[str, float]:
    waits = [tap.wait for tap in taps]
    early = [tap.wait for tap in taps if tap.is_before_python and not tap.is_first]
    return {
        "Taps": len(taps),
        "Taps before Python was ready": sum(tap.is_before_python for tap in taps),
        "Median, ms": median(waits),
        "p95, ms": percentile(waits, 95),
        "Slowest first tap of a game, ms": max(tap.wait for tap in taps if tap.is_first),
        "Slowest other tap before Python, ms": max(early),
        "Slowest tap afterwards, ms": max(tap.wait for tap in taps if not tap.is_before_python),
    }


def _win(browser: Browser, host: Host, game: str, is_later: bool) -> list[Tap]:
    """Wins a deal at an uneven pace. Like a finger, it never waits for the page."""
    points, rng = winning_points(browser, host, game), Random(game)
    player = phone_player(browser)
    if is_later:
        player.open(host.address).page.wait_for_selector("[data-offline=ready]")
        player.page.goto("about:blank")
    began = time.monotonic()
    player.page.goto(f"{host.address}?game={game}&deal={DEALS[game]}", wait_until="commit")
    time.sleep(max(0, began + FIRST_TAP_SECONDS - time.monotonic()))
    player.touch_on_a_timer((point, rng.uniform(*PAUSE_SECONDS)) for point in points)
    player.page.wait_for_selector("html[data-state=won]")
    times = player.page.evaluate("times")
    player.page.context.close()
    return [
        Tap(wait, index == 0, touched < times["ready"])
        for index, (touched, wait) in enumerate(times["taps"])
    ]


def winning_points(browser: Browser, host: Host, game: str) -> list[Point]:
    """Where each tap of a win lands, found in a rehearsal."""
    player = new_player(browser, "block").open(f"{host.address}?game={game}&deal={DEALS[game]}")
    moves = winning_line(GAMES[game], DEALS[game])
    points = [_point_and_play(player, place) for move in moves for place in move]
    player.page.context.close()
    return points


def _point_and_play(player: Player, place: int | str) -> Point:
    point = player.point(place)
    player.place(place).dispatch_event("click")
    return point
