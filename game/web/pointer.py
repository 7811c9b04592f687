"""Taps and drags on the cards, by mouse, pen or finger.

A tap is taken when the pointer lifts, since browsers send no click for a finger that wandered.
static/boot/taps.js drops the click that follows it.
"""

from math import hypot

from js import cairnBoot, document, window

from game.play import gestures
from game.play.change import Change
from game.rules.position import Place
from game.web import aiming
from game.web.board import box_of, place_at
from game.web.dom import Event, callback, listen
from game.web.page import Page


class Press:
    def __init__(self, place: Place, x: float, y: float, *, may_drag: bool) -> None:
        self.place, self.x, self.y = place, x, y
        self.may_drag = may_drag
        self.farthest = 0.0


class Drag:
    """A card that follows the pointer, and marks where it would land."""

    def __init__(self, page: Page, source: Place) -> None:
        table, board = page.session.table, page.board
        self._source = source
        self.position = table.shown.position
        self.target: Place | None = source
        self._board = board
        self._button = board.button(source)
        self._attraction = aiming.attractions(table.rules, self.position, source)
        self._boxes = {place: box_of(board.button(place)) for place in self._attraction}
        self._lit = gestures.drop_targets(
            table.rules, self.position, source, sums=table.is_on("sums")
        )

    def move(self, across: float, down: float) -> None:
        cairnBoot.carry(self._button, across, down)
        card = self._boxes[self._source].moved(across, down)
        self._aim_at(aiming.aimed_at(card, self._boxes, self._attraction))

    def end(self, *, slides_back: bool) -> None:
        self._aim_at(None)
        cairnBoot.letGo(self._button, slides_back)

    def _aim_at(self, target: Place | None) -> None:
        if target != self.target:
            for place in self._lit & {self.target, target}:
                self._board.button(place).toggleAttribute("data-target", place == target)
            self.target = target


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._presses: dict[int, Press] = {}  # two thumbs' taps can overlap
        self._drag: Drag | None = None
        self._on_move = callback(self._move)  # listening only during a press
        listen(window, "pointerdown", self._down)
        listen(window, "pointerup", self._up)
        listen(window, "click", self._click)
        listen(window, "contextmenu", self._block_context_menu)
        for kind in ("pointercancel", "resize"):
            listen(window, kind, lambda _: self.cancel())
        page.watchers.append(self._cancel_if_interrupted)

    def cancel(self) -> bool:
        """Forgets every press, and returns whether a card was being dragged."""
        self._presses.clear()
        drag, self._drag = self._drag, None
        if drag:
            drag.end(slides_back=True)
        return drag is not None

    def _down(self, event: Event) -> None:
        if is_primary := event.isPrimary:
            self.cancel()
        place, table = place_at(event.target), self._page.session.table
        if place is not None and event.button == 0 and not self._drag:
            is_free = not table.replay and table.rules.is_available(table.history.position, place)
            press = Press(place, event.clientX, event.clientY, may_drag=is_primary and is_free)
            self._presses[event.pointerId] = press
            window.addEventListener("pointermove", self._on_move)

    def _move(self, event: Event) -> None:
        press = self._presses.get(event.pointerId)
        if press:
            across, down = event.clientX - press.x, event.clientY - press.y
            press.farthest = max(press.farthest, hypot(across, down))
            if press.may_drag and press.farthest > aiming.DRAG_FROM:
                self._drag = self._drag or Drag(self._page, press.place)
                self._drag.move(across, down)

    def _up(self, event: Event) -> None:
        self._move(event)
        press = self._presses.pop(event.pointerId, None)
        if not self._presses:
            window.removeEventListener("pointermove", self._on_move)
        if press:
            self._release(press, event)

    def _release(self, press: Press, event: Event) -> None:
        table, source = self._page.session.table, press.place
        is_short = press.farthest <= aiming.TAP_UP_TO
        drag = self._drag if press.may_drag else None
        if drag:
            self._drag, target = None, drag.target
        elif is_short:
            target = source
        else:
            target = place_at(document.elementFromPoint(event.clientX, event.clientY))
        if target == source:
            if is_short or not drag:  # a card that was carried far and brought home is put back
                self._page.act(table.tap(source))
        else:
            self._page.act(table.drop(source, target))
        if drag:
            drag.end(slides_back=table.shown.position == drag.position)

    def _click(self, event: Event) -> None:
        """Keys and screen readers tap by clicking."""
        if (place := place_at(event.target)) is not None:
            self._page.act(self._page.session.table.tap(place))

    def _block_context_menu(self, event: Event) -> None:
        if place_at(event.target) is not None:
            event.preventDefault()

    def _cancel_if_interrupted(self, change: Change) -> None:
        if self._drag and (change.transition or self._page.dialog):
            self.cancel()
