"""Memory in play, and over a soak."""

import re
from itertools import cycle, islice
from math import nan
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from game.rules.games import GAMES
from tools.bench.common import browser_and_sites, comparison, heading, new_player, row, winning_line
from tools.harness.player import PACED, Player
from tools.harness.server import Host
from tools.harness.soak import Soak

ACTIONS, READINGS, COMPARED_GAMES = 450, 3, 6
RELEASE_MS = 1000  # for collected memory to go back to the system


def report() -> None:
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
        for move in winning_line(rules, player.deal_number):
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
