"""A seeded random player, with a twin of the game in this process to check the page against."""

from collections.abc import Callable
from datetime import date
from random import Random

from game.play.commands import COMMANDS
from game.play.links import Link
from game.play.records.store import Store
from game.play.session import Session

from game.rules.games import GAMES
from game.rules.position import DRAW, STOCK, Move, Place
from tests.support.memory_storage import MemoryStorage
from tests.support.player import Player

SIZES = ((360, 640), (640, 360), (390, 664), (1280, 800))
DIALOGS = ("Statistics", "Settings and backup", "Guide", "Daily deal", "Earlier games")
KEYS = {"u": "undo", "r": "redo", "h": "hint", "d": "draw", "t": "describe", "Escape": "cancel"}
READ_PAGE = """() => ({
  state: document.documentElement.dataset.state,
  counters: Object.fromEntries([...document.querySelectorAll("[data-counter]")]
    .map(each => [each.dataset.counter, Number(each.textContent)])),
  slots: [...document.querySelectorAll("[data-place]")].filter(each => each.dataset.place >= 0)
    .map(each => each.hidden ? null : each.dataset.card ?? "back"),
  waste: document.querySelector("[data-place=waste]").dataset.card ?? null,
  selected: document.querySelector("[aria-pressed=true]")?.dataset.place ?? null,
  astray: document.querySelectorAll("[data-dragging], [data-target], dialog[open]").length,
})"""


class Soak:
    def __init__(self, player: Player, seed: int, reload_weight: float) -> None:
        self._player = player
        self._chance = Random(seed)
        self._actions: dict[Callable[[], None], float] = {
            self._tap_a_move: 30,
            self._drag_a_move: 14,
            self._follow_a_hint: 14,
            self._tap_anywhere: 8,
            self._cancel_a_drag: 4,
            self._press_a_key: 14,
            self._open_a_dialog: 1.5,
            self._switch_games: 1.5,
            self._rotate: 1.5,
            self._move_on: 4,
            self.reload: reload_weight,
        }
        self._twin = self._twin_from_storage()

    def run(self, actions: int) -> None:
        for action in self._chance.choices([*self._actions], [*self._actions.values()], k=actions):
            action()
            self._check(action.__name__)

    def _twin_from_storage(self) -> Session:
        """Deals are random, so after each new one the twin learns it from the save."""
        twin = Session(Store(MemoryStorage(self._player.stored())), Link("", date.today()))
        twin.begin({})
        return twin

    def _check(self, action: str) -> None:
        table = self._twin.table
        rules, position = table.rules, table.history.position
        score = rules.score(table.history.moves[: table.history.cursor])
        expected = {
            "state": table.outcome.value,
            "counters": {"moves": table.history.cursor, "stock": len(position.stock)}
            | ({} if score is None else {"score": score}),
            "slots": [
                card and (card.code if rules.is_face_up(position, slot) else "back")
                for slot, card in enumerate(position.tableau)
            ],
            "waste": position.waste[-1].code if position.waste else None,
            "selected": None if table.selected is None else str(table.selected),
            "astray": 0,
        }
        found = self._player.frame.evaluate(READ_PAGE)
        if found != expected:
            raise AssertionError(f"After {action} the page has {found}, the engine {expected}")

    def _legal_move(self) -> Move | None:
        table = self._twin.table
        moves = [] if table.match.is_won else list(table.rules.legal_moves(table.history.position))
        return self._chance.choice(moves) if moves else None

    def _tap(self, *places: Place) -> None:
        for place in places:
            if place is STOCK or self._twin.table.history.position.card_at(place):
                self._player.tap(place)
                self._twin.table.tap(place)

    def _key(self, key: str) -> None:
        self._player.page.keyboard.press(key)
        COMMANDS[KEYS[key]](self._twin)

    def _tap_a_move(self) -> None:
        self._tap(*self._legal_move() or ())

    def _tap_anywhere(self) -> None:
        self._tap(self._chance.choice(self._twin.table.rules.layout.slots))

    def _follow_a_hint(self) -> None:
        self._key("h")
        self._tap(*self._twin.table.hint)

    def _drag_a_move(self) -> None:
        table, move = self._twin.table, self._legal_move()
        if move and move != DRAW:
            how = self._chance.choice((self._player.swipe, self._player.mouse_drag))
            self._player.drag(table.rules, move, how)
            table.drop(move[0], move[1] if len(move) == 2 else table.rules.destination)

    def _cancel_a_drag(self) -> None:
        if (move := self._legal_move()) and move != DRAW:
            self._player.swipe(self._player.point(move[0]), self._player.point(STOCK), "Cancel")

    def _press_a_key(self) -> None:
        self._player.page.keyboard.press(self._chance.choice(("ArrowLeft", "ArrowUp", "End")))
        self._key(self._chance.choice([*KEYS]))

    def _open_a_dialog(self) -> None:
        self._player.press("Menu", self._chance.choice(DIALOGS), "Close")

    def _rotate(self) -> None:
        width, height = self._chance.choice(SIZES)
        self._player.page.set_viewport_size({"width": width, "height": height})
        self._player.frame.evaluate("new Promise(requestAnimationFrame)")

    def _switch_games(self) -> None:
        others = [rules for rules in GAMES.values() if rules is not self._twin.table.rules]
        self._player.press(self._chance.choice(others).title)
        self._twin = self._twin_from_storage()

    def _move_on(self) -> None:
        if self._twin.match.is_over or self._chance.random() < 0.1:
            self._player.press("New Game")
            self._twin = self._twin_from_storage()
        elif self._twin.table.known_lost:
            self._player.press("Back to the last winnable position")
            COMMANDS["rewind"](self._twin)

    def reload(self) -> None:
        self._player.reload()
        self._twin.table.go_to(self._twin.match.history.cursor, "")
        self._check("a reload")
