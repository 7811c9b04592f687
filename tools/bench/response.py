"""How fast the page answers: the solver, New Game, a tap and a drag."""

from itertools import pairwise
from random import Random

from game.deals.deal import LEVELS
from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.solve.games import make_solver
from tests.support.player import Player
from tools.bench.common import browser_and_site, heading, new_player, percentile, row, throttle

ANALYSED, NEW_GAMES, TAPPED_DEALS = 1000, 100, (1, 2, 3)
FRAME_MS = 1000 / 60

# PyScript runs a script added later in the same interpreter, so this times the shipped code.
ANALYSE = """
import js, json, time
from game.deals.numbers import numbered_deck
from game.solve.games import SOLVERS
solver, times = SOLVERS["{game}"], []
for number in range(1, {count} + 1):
    start = solver.rules.start(numbered_deck(number))
    began = time.perf_counter()
    solver(start).can_win(start)
    times.append((time.perf_counter() - began) * 1000)
js.window.analysed = js.JSON.parse(json.dumps(times))
"""
TIME_A_CLICK = """button => {
  const began = performance.now();
  button.click();
  document.body.offsetHeight;
  return performance.now() - began;
}"""
# From the event's own time, so that waiting for the thread counts, to the end of style and layout.
TIME_TAPS = """window.taps = []; addEventListener("pointerup", event => {
  document.body.offsetHeight;
  taps.push(performance.now() - event.timeStamp);
})"""
TIME_FRAMES = """window.frameTimes = [];
(function note(time) { if (time) frameTimes.push(time); requestAnimationFrame(note); })()"""


def report_dealing() -> None:
    with browser_and_site() as (browser, host):
        heading("Game", "Analysis, p99", *(f"{level.title()}, p95" for level in LEVELS))
        for game, rules in GAMES.items():
            player = new_player(browser).open(f"{host.address}?game={game}")
            script = ANALYSE.format(game=game, count=ANALYSED)
            player.page.add_script_tag(content=script, type="py")
            times = [percentile(player.page.wait_for_function("window.analysed").json_value(), 99)]
            for level in LEVELS:
                button = player.open(f"{host.address}?game={game}&level={level}").button("New Game")
                clicks = [button.evaluate(TIME_A_CLICK) for _ in range(NEW_GAMES)]
                times.append(percentile(clicks, 95))
            row(rules.title, *(f"{time:.0f} ms" for time in times))
            player.page.context.close()


def report_input() -> None:
    with browser_and_site() as (browser, host):
        heading("Game", "CPU", "Taps", "Median", "p95", "Frames dropped in a drag")
        for game, rules in GAMES.items():
            for rate in (1, 4):
                player, taps = new_player(browser), []
                for number in TAPPED_DEALS:
                    throttle(player, 1)
                    player.open(f"{host.address}?game={game}&deal={number}")
                    throttle(player, rate)
                    taps += tap_times(player, game, number)
                player.press("New Game")
                times = [f"{percentile(taps, share):.1f} ms" for share in (50, 95)]
                row(rules.title, f"{rate}x slower", len(taps), *times, _dropped_frames(player))
                player.page.context.close()


def tap_times(player: Player, game: str, number: int) -> list[float]:
    """Wins the deal by touch at a quick, uneven pace, with animation and the par search running."""
    start = GAMES[game].start(numbered_deck(number))
    places = [
        place for move in make_solver(GAMES[game], start).solution(start) or [] for place in move
    ]
    points = {place: player.point(place) for place in places}
    player.page.evaluate(TIME_TAPS)
    chance = Random(number)
    for place in places:
        player.touch("Start", points[place])
        player.page.wait_for_timeout(50)
        player.touch("End")
        player.page.wait_for_timeout(chance.uniform(50, 450))
    return list(player.page.evaluate("taps"))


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
