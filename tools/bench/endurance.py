"""What long use costs: memory over a soak, and speed with years of records."""

import re
from itertools import cycle, islice
from math import nan
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from game.deals.deal import Origin, numbered_deal
from game.deals.numbers import numbered_deck
from game.play.game import Game
from game.records.result import Result, result_record
from game.records.results import RESULT
from game.records.saves import Saves
from game.records.store import Store
from game.rules.games import GAMES
from game.rules.position import DRAW
from game.solve.games import make_solver
from tools.bench.common import browser_and_sites, comparison, heading, new_player, ratio, row
from tools.bench.response import tap_times
from tools.bench.start import STOPWATCH
from tools.harness.memory_storage import MemoryStorage
from tools.harness.player import PACED, Player
from tools.harness.server import Host
from tools.harness.soak import Soak

ACTIONS, READINGS, COMPARED_GAMES = 450, 3, 6
LONG_GAME, FINISHED_GAMES, STARTS = 5000, 10_000, 3
DEAL = 1
RELEASE_MS = 1000  # for collected memory to go back to the system


def report_soak() -> None:
    """Prints the memory in use during random play, with no reload that would hide a leak."""
    with browser_and_sites() as (browser, hosts):
        memory = [_memory_in_play(browser, host) for host in hosts]
        comparison(f"Private memory over {COMPARED_GAMES} won games", memory)
        # A browser stops an idle service worker, but not while a debugger is attached.
        player = new_player(browser, service_workers="block")
        player.page.add_init_script(PACED)
        soak = Soak(player.open(hosts[0].address), seed=1, reload_weight=0)
        heading("Actions of the soak", "Private memory", "Less garbage", "DOM nodes")
        for reading in range(READINGS + 1):
            soak.run(ACTIONS // READINGS if reading else 0)
            readings = _private_memory(browser), _less_garbage(browser, player)
            sizes = [f"{size:.0f} MB" for size in readings]
            nodes = player.devtools.send("Memory.getDOMCounters")["nodes"]
            row(reading * ACTIONS // READINGS, *sizes, f"{nodes:,}")


def _memory_in_play(browser: Browser, host: Host) -> dict[str, float]:
    """Wins whole games, a tap a frame, through the public hooks that every release has."""
    player, readings = new_player(browser, service_workers="block").open(host.address), []
    for rules in islice(cycle(GAMES.values()), COMPARED_GAMES):
        player.press(rules.title, "New Game")
        start = rules.start(numbered_deck(player.deal_number))
        for move in make_solver(rules, start).solution(start) or []:
            for place in move:
                player.play([(place,)])
                player.page.evaluate("new Promise(requestAnimationFrame)")
        readings.append(_private_memory(browser))
    kept = _less_garbage(browser, player)
    player.page.context.close()
    return {"Median, MB": median(readings[COMPARED_GAMES // 3 :]), "Less garbage, MB": kept}


def _less_garbage(browser: Browser, player: Player) -> float:
    player.devtools.send("HeapProfiler.collectGarbage")
    player.page.wait_for_timeout(RELEASE_MS)
    return _private_memory(browser)


def _private_memory(browser: Browser) -> float:
    """The MB that the largest renderer, which is the tab, has to itself. It needs Linux."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{p['id']}/smaps_rollup") for p in processes if p["type"] == "renderer"]
    sizes = [
        sum(map(int, re.findall(r"Private_(?:Clean|Dirty): +(\d+)", file.read_text())))
        for file in files
        if file.exists()
    ]
    return max(sizes, default=nan) * 1024 / 1e6


def report_history() -> None:
    with browser_and_sites() as (browser, (host, *_)):
        costs = []
        for items in (_profile(0, 0), _profile(LONG_GAME, FINISHED_GAMES)):
            player = new_player(browser)
            player.page.add_init_script(STOPWATCH)
            player.page.goto(f"{host.address}notices.txt")
            player.page.evaluate("items => Object.assign(localStorage, items) && 0", items)
            starts = [
                player.open(f"{host.address}?game=pyramid").page.evaluate("times.ready")
                for _ in range(STARTS)
            ]
            taps = tap_times(player, "pyramid", DEAL)
            costs.append((median(tap.since_touch for tap in taps), median(starts)))
            player.page.context.close()
    heading("Median", "Fresh", f"{LONG_GAME:,} moves, {FINISHED_GAMES:,} games", "Ratio")
    for name, fresh, old in zip(("A move", "A start"), *costs, strict=True):
        row(name, f"{fresh:,.1f} ms", f"{old:,.1f} ms", ratio(old, fresh))


def _profile(draws: int, results: int) -> dict[str, str]:
    """A stored profile.

    A lap of Pyramid's stock is 25 moves, so 5,000 draws end where they began.
    """
    storage = MemoryStorage()
    store, match = Store(storage), Game("long", GAMES["pyramid"], numbered_deal(DEAL))
    for _ in range(draws):
        match.history.play(DRAW)
    Saves(store).save(match, 1)
    Saves(store).make_current(match)
    for index in range(results):
        result = Result(match.rules, Origin.WINNABLE, 1_790_000_000_000 + index, moves=70, par=55)
        store.write(f"{RESULT}{index:012x}", result_record(result))
    return dict(storage.items)
