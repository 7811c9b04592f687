"""A seeded, careless player, with a twin of the game in this process to check the page against."""

import json
from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import Any

from playwright.sync_api import Locator

from game.records.results import RESULT
from game.records.saves import SAVE
from game.records.store import PREFIX
from game.rules.base import Outcome
from game.rules.games import GAMES, variants
from game.rules.position import DRAW, STOCK, Move, Place
from game.session.cleanup import KEPT_GIVEN_UP
from game.text import coaching
from tools.harness import visits
from tools.harness.memory_storage import MemoryStorage
from tools.harness.player import PACED, Player

SIZES = ((360, 640), (640, 360), (390, 664), (1280, 800))
KEYS = {"u": "undo", "r": "redo", "h": "hint", "d": "draw", "t": "describe", "Escape": "cancel"}
READ_PAGE_WHEN_IDLE = """async busy => {
  const all = selector => [...document.querySelectorAll(selector)];
  while (all("[role=status]")[0].textContent.includes(busy))
    await new Promise(resolve => setTimeout(resolve, 20));
  return {
    state: document.documentElement.dataset.state,
    counters: Object.fromEntries(all("[data-counter]")
      .map(each => [each.dataset.counter, Number(each.textContent)])),
    slots: all("[data-place]").filter(each => each.dataset.place >= 0)
      .map(each => each.hidden ? null : each.dataset.card ?? "back"),
    piles: Object.fromEntries(all("[data-card]").filter(each => isNaN(each.dataset.place))
      .map(each => [each.dataset.place, each.dataset.card])),
    selected: all("[data-place][aria-pressed=true]")[0]?.dataset.place ?? null,
    astray: all("[data-dragging], [data-target], dialog[open]").length,
  };
}"""


class Soak:
    def __init__(self, player: Player, seed: int, reload_weight: float) -> None:
        self._player = player
        self._rng = Random(seed)
        self._actions: dict[Callable[[], None], float] = {
            self._tap_a_move: 26,
            self._drag_a_move: 12,
            self._follow_a_hint: 12,
            self._tap_anywhere: 6,
            self._cancel_a_drag: 3,
            self._press_a_key: 12,
            self._double_tap_a_move: 6,
            self._drag_carelessly: 6,
            self._blunder_through_dialogs: 4,
            self._switch_games: 1.5,
            self._rotate: 1.5,
            self._deal_any_variant: 4,
            self._move_on: 4,
            self._reload: reload_weight,
        }
        player.page.add_init_script(PACED)
        player.frame.evaluate(PACED)
        self._records: dict[str, Any] = {}
        self._catch_up()

    def run(self, actions: int) -> None:
        for action in self._rng.choices([*self._actions], [*self._actions.values()], k=actions):
            action()
            self._check(action.__name__)
        self._catch_up()

    def _read_page(self) -> object:
        return self._player.frame.evaluate(READ_PAGE_WHEN_IDLE, coaching.CHECKING())

    def _check(self, action: str) -> None:
        table = self._twin.table
        rules, history, position = table.rules, table.history, table.history.position
        counters = {
            "moves": history.cursor,
            "stock": len(position.stock),
            "score": history.score,
            "resets": rules.resets_left(position),
        }
        expected = {
            "state": table.game.outcome.value,
            "counters": {name: count for name, count in counters.items() if count is not None},
            "slots": [
                card and (card.code if rules.is_face_up(position, slot) else "back")
                for slot, card in enumerate(position.tableau)
            ],
            "piles": {str(at): card.code for at in rules.piles if (card := position.card_at(at))},
            "selected": None if table.selected is None else str(table.selected),
            "astray": 0,
        }
        if (found := self._read_page()) != expected:
            raise AssertionError(f"After {action} the page has {found}, the engine {expected}")

    def _catch_up(self) -> None:
        """Rebuilds the twin from the page's saves, after an action that it cannot foresee."""
        self._read_page()
        self._player.keys("Escape")  # a selection or a solution is not saved
        stored, earlier = self._player.stored(), self._records
        self._twin = visits.visit(storage=MemoryStorage(stored), now=datetime.now())
        self._records = {key.removeprefix(PREFIX): json.loads(text) for key, text in stored.items()}
        if lost := _lost(earlier, self._records):
            raise AssertionError(f"These were lost: {lost}")

    def _lines(self) -> dict[str, str]:
        records = self._records.items()
        return {key: each["moves"] for key, each in records if _is_unfinished_game(key, each)}

    def _legal_move(self) -> Move:
        """A random legal move, or () if there is none."""
        game = self._twin.game
        moves = [] if game.is_won else list(game.rules.legal_moves(game.history.position))
        return self._rng.choice(moves) if moves else ()

    def _tap(self, *places: Place) -> None:
        for place in places:
            if place is STOCK or self._twin.game.history.position.card_at(place):
                self._player.tap(place)
                visits.tap(self._twin, place)

    def _key(self, key: str) -> None:
        self._player.keys(key)
        visits.command(self._twin, KEYS[key])
        self._read_page()  # a hint may have to search

    def _tap_a_move(self) -> None:
        self._tap(*self._legal_move())

    def _tap_anywhere(self) -> None:
        self._tap(self._rng.choice(self._twin.game.rules.layout.slots))

    def _follow_a_hint(self) -> None:
        self._key("h")
        self._tap(*self._twin.table.hint)

    def _drag_a_move(self) -> None:
        if move := self._legal_move():
            how = self._rng.choice((self._player.swipe, self._player.mouse_drag))
            self._player.drag(self._twin.game.rules, move, how)
            visits.act(self._twin, self._twin.table.play(move))

    def _cancel_a_drag(self) -> None:
        if (move := self._legal_move()) and move != DRAW:
            self._player.swipe(self._player.point(move[0]), self._player.point(STOCK), "Cancel")

    def _press_a_key(self) -> None:
        self._player.keys(self._rng.choice(("ArrowLeft", "ArrowUp", "End")))
        self._key(self._rng.choice([*KEYS]))

    def _double_tap_a_move(self) -> None:
        """Makes a move with a double tap. The second tap draws again, or else does nothing."""
        self._key("Escape")
        if move := self._legal_move():
            self._tap(*move[:-1])
            self._player.touch_quickly(*[self._player.point(move[-1])] * 2)
            visits.tap(self._twin, *move[-1:] * (2 if move == DRAW else 1))

    def _drag_carelessly(self) -> None:
        if move := self._legal_move():
            before, (x, y) = self._twin.game.history.cursor, self._player.point(move[0])
            reach = self._rng.choice((12, 40, 150))
            across, down = (self._rng.uniform(-reach, reach) for _ in range(2))
            self._player.swipe((x, y), (x + across, y + down))
            self._catch_up()
            if self._twin.game.history.cursor - before not in (0, 1):
                raise AssertionError("A drag did more than make one move")

    def _blunder_through_dialogs(self) -> None:
        """Double-taps its way from the menu to any one action. None may alter a saved line."""
        self._catch_up()
        player, lines = self._player, self._lines()
        button, is_last = player.button("Menu"), False
        while True:
            self._double_tap(button)
            if is_last or not player.dialog:
                break
            buttons = player.frame.locator("dialog[open] button:visible:enabled")
            button = buttons.nth(self._rng.randrange(buttons.count()))
            is_last = button.get_attribute("data-opens") is None
        while player.dialog:
            player.frame.locator("dialog[open] [data-closes]").dispatch_event("click")
        if not player.game:  # it opened a puzzle, and the twin follows only the two games
            player.press("TriPeaks")
        self._catch_up()
        if any(self._lines().get(key, line) != line for key, line in lines.items()):
            raise AssertionError("A dialog changed the moves of a saved game")

    def _double_tap(self, button: Locator) -> None:
        self._player.touch_quickly(*[self._player.centre(button)] * 2)

    def _rotate(self) -> None:
        self._player.resize(self._rng.choice(SIZES))

    def _switch_games(self) -> None:
        others = [rules.title for rules in GAMES.values() if rules.name != self._player.game]
        self._player.press(self._rng.choice(others))
        self._catch_up()

    def _deal_any_variant(self) -> None:
        rules = self._rng.choice(variants(self._rng.choice([*GAMES])))
        number = self._rng.randrange(1, 1_000_000)
        self._player.deal(f"game={rules.name}&deal={number}&rules={rules.text}")
        self._catch_up()
        if (self._twin.game.rules, self._twin.game.deal.number) != (rules, number):
            raise AssertionError(f"Deal {number} under {rules} did not open")

    def _move_on(self) -> None:
        rewind = self._player.button("Back to the last winnable position")
        if rewind.is_visible():
            rewind.dispatch_event("click")  # it goes by itself if the deal proves unwinnable
        elif self._twin.game.outcome is not Outcome.PLAYING or self._rng.random() < 0.1:
            self._double_tap(self._player.button("New Game"))
        self._catch_up()

    def _reload(self) -> None:
        self._player.reload()
        visits.command(self._twin, "cancel")


def _is_unfinished_game(key: str, record: dict[str, Any]) -> bool:
    return key.startswith(SAVE) and bool(record["moves"]) and not record.get("won")


def _lost(earlier: dict[str, Any], now: dict[str, Any]) -> list[str]:
    """The records that were lost, though results, wins and recent unfinished games must stay."""
    is_at_limit = sum(_is_unfinished_game(*item) for item in now.items()) >= KEPT_GIVEN_UP
    return [
        key
        for key, record in earlier.items()
        if (key.startswith(RESULT) and not record.keys() & {"time", "moves"} <= {*now.get(key, ())})
        or (_is_unfinished_game(key, record) and key not in now and not is_at_limit)
    ]
