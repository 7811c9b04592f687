"""Plays the real page through its public hooks, for tests and benchmarks."""

import json
import time
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import count
from typing import Any

from playwright.sync_api import CDPSession, Frame, Locator, Page

from game.records.store import PREFIX
from game.rules.base import Rules
from game.rules.position import DRAW, Move, Place

Point = tuple[float, float]
START_TIMEOUT_MS = 120_000
CALL_IDS = count(1)
# The page tells a double tap by its events' times. With this script each press comes a second after
# the last, or `pressGap` milliseconds, however fast the test or slow the machine.
PACED = """{
  let now = 0, press = null;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { configurable: true, get() {
    if (this.type === "pointerdown" && this !== press) now += window.pressGap ?? 1000;
    if (this.type === "pointerdown") press = this;
    return now;
  }});
}"""
DEAL_THROUGH_SOLVE = """link => {
  const find = selector => document.querySelector(selector);
  while (find("dialog[open]")) find("dialog[open] [data-closes]").click();
  find("[data-opens=menu]").click();
  find("dialog[open] [data-opens=solve]").click();
  find("dialog[open] textarea").value = link;
  find("dialog[open] textarea").dispatchEvent(new Event("input", { bubbles: true }));
  find("dialog[open] [data-action=play]").click();
  if (find("[data-counter=moves]").textContent > 0) find("[data-command=restart]").click();
  for (const animation of document.getAnimations()) animation.finish();
  document.activeElement.blur();
}"""
# A locator's `bounding_box` would take four times as long, and whole games ask for many points.
BOXES = """places => places.map(place => {
  const box = document.querySelector(`[data-place='${place}']`)?.getClientRects()[0];
  if (!box) throw new Error(`The place ${place} does not show`);
  return { x: box.x, y: box.y, width: box.width };
})"""


class Player:
    def __init__(self, page: Page, frame: Frame | None = None) -> None:
        self.page = page
        self.frame = frame or page.main_frame
        self._is_drawn = True

    def stop_drawing(self) -> "Player":
        """Has Chromium draw one pixel of the window, which saves a third of a test's work.

        The page cannot tell: it keeps its size, its layout and its frames, and takes all input.
        """
        self._is_drawn = False
        self.devtools.send("Emulation.setVisibleSize", {"width": 1, "height": 1})
        return self

    def open(self, address: str) -> "Player":
        self.page.goto(address)
        return self.ready()

    def arrive(self, address: str) -> "Player":
        """Opens the page as far as the first table, with Python still to come."""
        self.page.goto(address, wait_until="domcontentloaded")
        self.page.locator("#app").wait_for()
        assert self.state == "loading"
        return self

    def reload(self) -> "Player":
        self.page.reload()
        return self.ready()

    def ready(self) -> "Player":
        states = ",".join(f"html[data-state={state}]" for state in ("playing", "stuck", "won"))
        self.frame.locator(states).wait_for(state="attached", timeout=START_TIMEOUT_MS)
        return self

    def deal(self, query: str) -> "Player":
        """The start of the deal that a link names, with no reload."""
        self.frame.evaluate(DEAL_THROUGH_SOLVE, f"?{query}")
        return self

    def resize(self, size: tuple[int, int]) -> None:
        wanted: Any = {"width": size[0], "height": size[1]}
        if self.page.viewport_size != wanted:
            self.page.set_viewport_size(wanted)
            if not self._is_drawn:
                self.stop_drawing()  # a new size is drawn in full
            self.frame.wait_for_function(f"innerWidth === {size[0]} && innerHeight === {size[1]}")
            self.frame.evaluate("new Promise(requestAnimationFrame)")  # which follows `resize`

    @property
    def dialog(self) -> str | None:
        """The title of the open dialog."""
        script = "document.querySelector('dialog[open] h2')?.textContent ?? null"
        title: str | None = self.frame.evaluate(script)
        return title

    @property
    def state(self) -> str | None:
        return self.frame.get_attribute("html", "data-state")

    @property
    def status(self) -> str:
        return " ".join((self.frame.text_content("[role=status]") or "").split())

    @property
    def game(self) -> str:
        """The name of the game on the table, or "" in a puzzle."""
        script = "document.querySelector('[data-game][aria-current]')?.dataset.game ?? ''"
        return str(self.frame.evaluate(script))

    @property
    def deal_number(self) -> int:
        """The deal's number, read from the game's save. It does not work in a frame."""
        stored = self.stored()
        identity = json.loads(stored[f"{PREFIX}current:{self.game}"])["value"]
        return int(json.loads(stored[f"{PREFIX}game:{identity}"])["deal"])

    def counter(self, name: str) -> int:
        return int(self.frame.text_content(f"[data-counter={name}]") or "")

    def faces(self) -> dict[str, str]:
        """The code of each card that shows, by place."""
        script = "all => all.map(card => [card.dataset.place, card.dataset.card])"
        return dict(self.frame.eval_on_selector_all("[data-card]", script))

    def stored(self) -> dict[str, str]:
        return dict(self.frame.evaluate("Object.entries(localStorage)"))

    def place_of(self, code: str) -> str:
        return next(place for place, face in self.faces().items() if face == code)

    def place(self, place: Place | str) -> Locator:
        return self.frame.locator(f"[data-place='{place}']")

    def button(self, name: str, *, exact: bool = True) -> Locator:
        """The button of this name, in the open dialog if there is one."""
        dialog = self.frame.locator("dialog[open]")
        within = dialog if dialog.count() else self.frame.locator("body")
        return within.get_by_role("button", name=name, exact=exact)

    def switch(self, name: str) -> Locator:
        return self.frame.get_by_role("switch", name=name)

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def press(self, *names: str) -> None:
        for name in names:
            self.button(name).click()

    def open_dialog(self, name: str) -> None:
        """Opens a dialog by its `data-opens` name, from the header or else the menu."""
        within = ".tools"
        if not self.frame.locator(f"{within} [data-opens={name}]:visible").count():
            self.frame.click(f"{within} [data-opens=menu]")
            within = "dialog[open]"
        self.frame.click(f"{within} [data-opens={name}]:visible")

    def points(self, *places: Place | str) -> list[Point]:
        """A point near the top of each card, which shows even when the card is covered."""
        if self.frame.parent_frame:  # only Playwright knows where a frame lies in the window
            boxes: Any = [self.place(place).bounding_box() for place in places]
        else:
            boxes = self.frame.evaluate(BOXES, [str(place) for place in places])
        return [(box["x"] + box["width"] / 2, box["y"] + box["width"] / 4) for box in boxes]

    def point(self, place: Place | str) -> Point:
        return self.points(place)[0]

    def centre(self, control: Locator) -> Point:
        control.scroll_into_view_if_needed()
        box: Any = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *places: Place | str) -> None:
        for place in places:
            self.page.mouse.click(*self.point(place))

    def play(self, moves: Iterable[Move]) -> None:
        """Makes the moves quickly, by the clicks that a screen reader sends."""
        script = "all => all.forEach(at => document.querySelector(`[data-place='${at}']`).click())"
        self.frame.evaluate(script, [str(place) for move in moves for place in move])

    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def touch(self, phase: str, *points: Point) -> None:
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        event = {"type": f"touch{phase}", "touchPoints": fingers}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def touch_quickly(self, *points: Point, pause: int = 100) -> None:
        """Taps that are `pause` milliseconds apart. The page must be `PACED`."""
        for index, point in enumerate(points):
            if index == 1:
                self.frame.evaluate("pause => window.pressGap = pause", pause)
            self.page.touchscreen.tap(*point)
        self.frame.evaluate("delete window.pressGap")

    def touch_on_a_timer(self, taps: Iterable[tuple[Point, float]]) -> None:
        """Taps each point and then pauses for so many seconds. Like a finger, it never waits for
        the page, which `touch` does.
        """
        target = self.devtools.send("Target.getTargetInfo")["targetInfo"]["targetId"]
        session = self.devtools.send("Target.attachToTarget", {"targetId": target})
        for (x, y), pause in taps:
            for phase, fingers, wait in (("Start", [{"x": x, "y": y}], 0.04), ("End", [], pause)):
                event = {"type": f"touch{phase}", "touchPoints": fingers}
                call = {"id": next(CALL_IDS), "method": "Input.dispatchTouchEvent", "params": event}
                self.devtools.send(
                    "Target.sendMessageToTarget", session | {"message": json.dumps(call)}
                )
                time.sleep(wait)

    def throttle(self, rate: int) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def swipe(self, start: Point, end: Point, finish: str | None = "End") -> None:
        self.touch("Start", start)
        self.touch("Move", ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.touch("Move", end)
        if finish:
            self.touch(finish)

    def mouse_drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def drag(self, rules: Rules, move: Move, how: Callable[[Point, Point], None]) -> None:
        """Makes a move by dragging. A draw cannot be dragged, so it is a press on the spot."""
        target = move[-1] if move == DRAW or len(move) == 2 else rules.destination
        how(*self.points(move[0], target))
