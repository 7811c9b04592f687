"""How fast the page answers: New Game, a hint and a drag."""

from itertools import pairwise

from game.deals.deal import LEVELS
from game.rules.games import GAMES
from tools.bench.common import browser_and_sites, heading, new_player, percentile, row
from tools.harness.player import Player

NEW_GAMES, HINTED_DEALS = 40, range(1, 4)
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
TIME_FRAMES = """window.frameTimes = [];
(function note(time) { if (time) frameTimes.push(time); requestAnimationFrame(note); })()"""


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


def report_drag() -> None:
    with browser_and_sites() as (browser, (host, *_)):
        heading("A drag at 4x", "Frames shown")
        for game, rules in GAMES.items():
            player = new_player(browser, "block").open(f"{host.address}?game={game}&deal=1")
            player.throttle(4)
            row(rules.title, f"{100 - _dropped_frames(player):.0f}%")
            player.page.context.close()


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
