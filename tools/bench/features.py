"""Each feature's time at 4x: in the page, after ten years, in a frame and in one file."""

from collections.abc import Callable
from datetime import datetime
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from game.rules.games import GAMES
from tools.bench.common import browser_and_sites, heading, new_player, row, winning_line
from tools.build import one_file
from tools.build.site import SITE
from tools.harness.player import Player
from tools.harness.profiles import years_of_play
from tools.harness.server import Host

RUNS = 3
FIRST_DEAL = 700_001  # far from any that was tuned to
SLOW_VERDICT = "game=pyramid&deal=2200&rules=passes-2,two-piles"
SETTLE_MS = 600
# From the action to the first frame in which the selector matches.
STOPWATCH = """async ([action, selector]) => {
  const find = (selector) => document.querySelector(selector);
  const press = (selector) => (find(`dialog[open] ${selector}`) ?? find(selector)).click();
  const paste = (text) => {
    find("#solve-text").value = text;
    find("#solve-text").dispatchEvent(new Event("input", { bubbles: true }));
  };
  const key = new KeyboardEvent("keydown", { key: "Escape", bubbles: true });
  const escape = () => document.body.dispatchEvent(key);
  const began = performance.now();
  new Function("press", "paste", "escape", action)(press, paste, escape);
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - began > 20000) throw new Error(`${action} never showed ${selector}`);
  } while (!find(selector));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}"""


class Step(NamedTuple):
    name: str | None  # None if it only leads to the next
    action: str
    shows: str = "body"


def _open(name: str | None, dialog: str) -> Step:
    return Step(name, f"press('[data-opens={dialog}]')", f"#{dialog}-dialog[open]")


def _command(name: str, command: str, shows: str = "body") -> Step:
    return Step(name, f"press('[data-command={command}]')", shows)


CLOSE = Step(None, "press('[data-closes]')")


def _steps(number: int) -> list[Step]:
    return [
        _command("New Game", "new-game"),
        Step("A draw", "press('[data-place=stock]')"),
        _command("Undo", "undo"),
        _command("Hint", "hint", "[data-hint]"),
        _open("Today", "today"),
        _open("Your cairn", "trail"),
        *(CLOSE, CLOSE),
        _open("Statistics", "statistics"),
        _open("Earlier games", "earlier"),
        *(CLOSE, CLOSE),
        *(_open("Settings", "settings"), CLOSE),
        *(_open("Guide", "guide"), CLOSE),
        *(_open("Level and rules", "level"), CLOSE),
        _open("Puzzles", "puzzles"),
        Step("A puzzle", "press('#puzzles-next')", "[data-shape=cropped]"),
        *(_open("Menu", "menu"), _open("Solve any deal", "solve")),
        Step("A pasted deal's verdict", f"paste('Pyramid {number}')", "#solve-play:not([hidden])"),
        CLOSE,
    ]


def report() -> None:
    with browser_and_sites() as (browser, (host, *_)):
        columns = {name: _time_all(browser, host, opener) for name, opener in INTERFACES.items()}
    heading(f"Milliseconds, median of {RUNS} (slowest)", *columns)
    for feature in columns["Page"]:
        times = [column[feature] for column in columns.values()]
        row(feature, *(f"{median(each):,.0f} ({max(each):,.0f})" for each in times))


def _page(player: Player, host: Host) -> Player:
    return player.open(host.address)


def _page_after_ten_years(player: Player, host: Host) -> Player:
    player.page.goto(f"{host.address}notices.txt")
    items = years_of_play(datetime.now())
    player.page.evaluate("items => Object.assign(localStorage, items) && 0", items)
    return player.open(host.address)


def _frame(player: Player, host: Host) -> Player:
    player.page.goto(f"{host.address}notices.txt")
    player.page.set_content(f'<iframe src="{host.address}?embed=1" width="370" height="640">')
    return Player(player.page, player.page.frames[1]).ready()


def _one_file(player: Player, _: Host) -> Player:
    return player.open((SITE / one_file.NAME).as_uri())


Opener = Callable[[Player, Host], Player]
INTERFACES: dict[str, Opener] = {
    "Page": _page,
    "Ten years": _page_after_ten_years,
    "Frame": _frame,
    "One file": _one_file,
}


def _time_all(browser: Browser, host: Host, opener: Opener) -> dict[str, list[float]]:
    player = new_player(browser, "block")
    player.throttle(4)
    player = opener(player, host)
    times = {"Python ready": [player.frame.evaluate("performance.now()")]}

    def take(step: Step) -> None:
        player.page.wait_for_timeout(SETTLE_MS if step.name else 0)
        time = player.frame.evaluate(STOPWATCH, [step.action, step.shows])
        if step.name:
            times.setdefault(step.name, []).append(time)

    for number in range(FIRST_DEAL, FIRST_DEAL + RUNS):
        take(Step("The last move of a win", _all_but_the_last_move(player, number), "#win"))
        take(_command("Its review", "review", "#review-controls:not([hidden])"))
        take(Step(None, "escape()"))
        for step in _steps(number):
            take(step)
        player.deal(SLOW_VERDICT)
        take(Step(None, "press('[data-command=hint]')", "#status-text[data-has-text]"))
        take(Step("Escape, in a slow verdict", "escape()", "#status-text:not([data-has-text])"))
    player.page.context.close()
    return times


def _all_but_the_last_move(player: Player, number: int) -> str:
    """Plays a TriPeaks deal that far. Returns the action that wins it."""
    *moves, (last,) = winning_line(GAMES["tripeaks"], number)
    player.deal(f"game=tripeaks&deal={number}").play(moves)
    return f"""press('[data-place="{last}"]')"""
