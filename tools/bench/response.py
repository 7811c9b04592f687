"""How fast the page answers: New Game, a hint, a tap and a drag."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.deals.deal import LEVELS
from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.solve.games import make_solver
from tests.support.player import Player
from tools.bench.common import (
    browser_and_site,
    heading,
    new_player,
    percentile,
    ratio,
    release_host,
    row,
    throttle,
)

NEW_GAMES, HINTED_DEALS, TAPPED_DEALS = 40, range(1, 5), (1, 2)
FRAME_MS = 1000 / 60
# Winnable deals are rare under one pass, so these are timed again with time to look ahead.
RARE, RARE_GAMES, PLAY_MS = "game=pyramid&rules=passes-1,strict", 20, 5000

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
    with browser_and_site() as (browser, host):
        player = new_player(browser)
        heading("New Game", "Median", "p95")
        for game, rules in GAMES.items():
            choices = [
                *(f"level={level}" for level in LEVELS),
                *(f"rules={each}" for each in rules.presets[1:]),
            ]
            for choice in choices:
                player.open(f"{host.address}?game={game}&{choice}")
                row(f"{rules.title}, `{choice}`", *_spread(_deal_times(player, NEW_GAMES, 0)))
        player.open(f"{host.address}?{RARE}")
        row(f"`{RARE}`, {PLAY_MS} ms apart", *_spread(_deal_times(player, RARE_GAMES, PLAY_MS)))
        heading("Hint", "Median", "p95")
        for game, rules in GAMES.items():
            hints = []
            for number in HINTED_DEALS:
                player.open(f"{host.address}?game={game}&deal={number}")
                hints += player.button("Hint").evaluate(TIME_HINTS)
            row(f"{rules.title}, {len(hints)} hints", *_spread(hints))


def _deal_times(player: Player, count: int, pause_ms: int) -> list[float]:
    button, times = player.button("New Game"), []
    for _ in range(count):
        player.page.wait_for_timeout(pause_ms)
        times.append(button.evaluate(TIME_A_DEAL))
    return times


def _spread(times: list[float]) -> list[str]:
    return [f"{percentile(times, share):.0f} ms" for share in (50, 95)]


def report_input() -> None:
    with browser_and_site() as (browser, site), release_host() as release:
        heading("CPU", "From", "Median", "Release 1", "Ratio", "p95", "Release 1", "Ratio")
        drags = []
        for rate in (1, 4):
            ours, old = list[Tap](), list[Tap]()
            for game, number in zip(GAMES, TAPPED_DEALS, strict=True):
                for host, taps in ((site, ours), (release, old)):
                    player = new_player(browser, "block")
                    throttle(player.open(f"{host.address}?game={game}&deal={number}"), rate)
                    taps += tap_times(player, game, number)
                    if host is site:
                        player.press("New Game")
                        drags.append(f"{_dropped_frames(player)} at {rate}x")
                    player.page.context.close()
            for index, since in enumerate(("The touch", "The event")):
                times = ([tap[index] for tap in taps] for taps in (ours, old))
                row(f"{rate}x slower", since, *_compared(*times))
        print(f"\n{len(ours)} taps. Frames dropped in a drag: {', '.join(drags)}.")


def _compared(ours: list[float], old: list[float]) -> Iterator[str]:
    for share in (50, 95):
        now, before = percentile(ours, share), percentile(old, share)
        yield from (f"{now:.1f} ms", f"{before:.1f} ms", ratio(now, before))


def tap_times(player: Player, game: str, number: int) -> list[Tap]:
    """Wins the deal by touch at a quick, uneven pace, with animation and the par search running."""
    start = GAMES[game].start(numbered_deck(number))
    places = [
        place for move in make_solver(GAMES[game], start).solution(start) or [] for place in move
    ]
    points = {place: player.point(place) for place in places}
    player.page.evaluate(TIME_TAPS)
    rng = Random(number)
    for place in places:
        player.touch("Start", points[place])
        player.page.wait_for_timeout(50)
        player.touch("End")
        player.page.wait_for_timeout(rng.uniform(50, 450))
    return [Tap(*times) for times in player.page.evaluate("taps")]


def _dropped_frames(player: Player) -> str:
    x, y = player.point(24)
    player.page.wait_for_function("!document.getAnimations().length")
    player.touch("Start", (x, y))
    player.page.evaluate(TIME_FRAMES)
    for step in range(240):
        player.touch("Move", (x + step % 60, y - step))
    frames = player.page.evaluate("frameTimes")
    player.touch("Cancel")
    dropped = sum(round((later - earlier) / FRAME_MS) - 1 for earlier, later in pairwise(frames))
    return f"{dropped} of {len(frames) + dropped}"
