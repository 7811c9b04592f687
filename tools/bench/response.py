"""How fast the page answers: New Game, a hint, a tap and a drag."""

from itertools import pairwise
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from game.deals.deal import LEVELS
from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.solve.games import make_solver
from tools.bench.common import browser_and_sites, comparison, heading, new_player, percentile, row
from tools.harness.player import Player
from tools.harness.server import Host

NEW_GAMES, HINTED_DEALS, TAPPED_DEALS = 40, range(1, 4), (1, 2)
FRAME_MS = 1000 / 60
DEALT = (
    *(f"game={game}&level={level}" for game in GAMES for level in LEVELS),
    *(f"game={game}&rules={rules.presets[-1]}" for game, rules in GAMES.items()),
    "game=pyramid&rules=passes-1,strict",  # where winnable deals are rarest
)

TIME_A_DEAL = """async button => {
  const cards = () => document.querySelector(".tableau").innerHTML;
  const [before, began] = [cards(), performance.now()];
  button.click();
  while (cards() === before) await new Promise(resolve => setTimeout(resolve));
  document.body.offsetHeight;
  return performance.now() - began;
}"""
TIME_HINTS = """button => {
  const times = [];
  while (document.documentElement.dataset.state === "playing") {
    const began = performance.now();
    button.click();
    document.body.offsetHeight;
    times.push(performance.now() - began);
    // A card that pairs with its parent must be selected first, and comes later in the page.
    const marked = [...document.querySelectorAll("[data-hint]")].reverse();
    if (!marked.length) break;
    marked.forEach(card => card.click());
  }
  return times;
}"""
# To the end of style and layout: from the touch itself, and from when the page is told of it.
TIME_TAPS = """window.taps = [];
addEventListener("pointerup", () => (window.told = performance.now()), true);
addEventListener("pointerup", event => {
  document.body.offsetHeight;
  taps.push([event.timeStamp, told].map(since => performance.now() - since));
})"""
TIME_FRAMES = """window.frameTimes = [];
(function note(time) { if (time) frameTimes.push(time); requestAnimationFrame(note); })()"""


class Tap(NamedTuple):
    since_touch: float  # milliseconds
    since_event: float


def report_dealing() -> None:
    with browser_and_sites() as (browser, (host, *_)):
        player = new_player(browser)
        heading("New Game, with no pause", "Median", "p95")
        for query in DEALT:
            button = player.open(f"{host.address}?{query}").button("New Game")
            row(f"`{query}`", *_spread([button.evaluate(TIME_A_DEAL) for _ in range(NEW_GAMES)]))
        heading("Hint", "Median", "p95")
        for game, rules in GAMES.items():
            hints = []
            for number in HINTED_DEALS:
                player.deal(f"game={game}&deal={number}")
                hints += player.button("Hint").evaluate(TIME_HINTS)
            row(f"{rules.title}, {len(hints)} hints", *_spread(hints))


def _spread(times: list[float]) -> list[str]:
    return [f"{percentile(times, share):.0f} ms" for share in (50, 95)]


def report_input() -> None:
    with browser_and_sites() as (browser, hosts):
        games = [
            [_play_and_drag(browser, host, game, number) for host in hosts]
            for game, number in zip(GAMES, TAPPED_DEALS, strict=True)
        ]
        comparison("A tap at 4x", [_input_figures(each) for each in zip(*games, strict=True)])


def _play_and_drag(browser: Browser, host: Host, game: str, number: int) -> tuple[list[Tap], float]:
    player = new_player(browser, "block").open(f"{host.address}?game={game}&deal={number}")
    player.throttle(4)
    taps = tap_times(player, game, number)
    player.press("Next deal")
    dropped = _dropped_frames(player)
    player.page.context.close()
    return taps, dropped


def _input_figures(games: tuple[tuple[list[Tap], float], ...]) -> dict[str, float]:
    touch, event = zip(*(tap for taps, _ in games for tap in taps), strict=True)
    return {
        "Taps": len(touch),
        "The page's own work, median, ms": median(event),
        "The page's own work, p95, ms": percentile(event, 95),
        "From the touch, median, ms": median(touch),
        "From the touch, p95, ms": percentile(touch, 95),
        "Frames shown in a drag, %": min(100 - dropped for _, dropped in games),
    }


def tap_times(player: Player, game: str, number: int) -> list[Tap]:
    """Wins the deal by touch at an uneven pace, with animation and the par search running."""
    start = GAMES[game].start(numbered_deck(number))
    places = [
        place for move in make_solver(GAMES[game], start).solution(start) or [] for place in move
    ]
    player.page.evaluate(TIME_TAPS)
    rng = Random(number)
    # Cards move as they are freed, and a tap within 0.3 s on a new one is half of a double tap.
    player.touch_on_a_timer((player.point(place), rng.uniform(0.3, 0.45)) for place in places)
    player.page.wait_for_selector("html[data-state=won]")
    return [Tap(*times) for times in player.page.evaluate("taps")]


def _dropped_frames(player: Player) -> float:
    """The percentage of frames that a drag does not show."""
    x, y = player.point(24)
    player.page.wait_for_function("!document.getAnimations().length")
    player.touch("Start", (x, y))
    player.page.evaluate(TIME_FRAMES)
    for step in range(120):
        player.touch("Move", (x + step % 60, y - step))
    frames = player.page.evaluate("frameTimes")
    player.touch("Cancel")
    dropped = sum(round((later - earlier) / FRAME_MS) - 1 for earlier, later in pairwise(frames))
    return 100 * dropped / (len(frames) + dropped)
