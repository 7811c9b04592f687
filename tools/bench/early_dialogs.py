"""Today, the menu and the guide on the phone profile, tapped as soon as a later visit has cards."""

from game.dialogs.today_ahead import TODAY
from game.records.store import CACHE, PREFIX
from tools.bench.common import browser_and_sites, heading, row
from tools.bench.start import phone_player
from tools.harness.player import Player

RUNS = 3
DIALOGS = {"Today": ["today"], "The menu": ["menu"], "The guide, from the menu": ["menu", "guide"]}
CENTRE = """name => {
  const within = document.querySelector("dialog[open]") ?? document.querySelector(".tools");
  const box = within.querySelector(`[data-opens=${name}]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
# From the finger's lift to the first frame with the dialog.
STOPWATCH = """
let lifted;
window.opened = {};
addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp));
new MutationObserver(() => {
  const id = document.querySelector("dialog[open]")?.id;
  const note = () => (opened[id] ??= [lifted, performance.now() - lifted]);
  if (id) requestAnimationFrame(() => setTimeout(note));
}).observe(document, { subtree: true, attributeFilter: ["open"] });
"""


def report() -> None:
    with browser_and_sites() as (browser, hosts):
        player, address = phone_player(browser), hosts[0].address
        player.page.add_init_script(STOPWATCH)
        player.open(address).page.wait_for_selector("[data-offline=ready]")
        player.page.wait_for_function(f"localStorage['{PREFIX}{CACHE}{TODAY}']")
        heading("Dialogs while Python loads", "Tap to dialog, ms", "Tapped at, ms")
        for title, names in DIALOGS.items():
            runs = [_open(player, address, names) for _ in range(RUNS)]
            tapped, waits = (
                ", ".join(f"{it:.0f}" for it in each) for each in zip(*runs, strict=True)
            )
            row(title, waits, tapped)


def _open(player: Player, address: str, names: list[str]) -> list[float]:
    """Taps through these dialogs. Returns when the last tap came, and how long it waited."""
    page = player.page
    page.goto(address, wait_until="commit")
    page.wait_for_function("times.cards")
    for name in names:
        page.touchscreen.tap(*page.evaluate(CENTRE, name))
        times = page.wait_for_function(f"opened['{name}-dialog']").json_value()
    return list(times)
