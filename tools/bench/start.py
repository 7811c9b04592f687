"""The start on the phone profile. The baseline is a plain PyScript page."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tools.bench.common import browser_and_sites, comparison, ratio
from tools.bench.phone import phone_player
from tools.build.files import ROOT
from tools.build.runtime import PYODIDE, PYSCRIPT
from tools.harness.player import Player
from tools.harness.server import Host

RUNS = 9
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
