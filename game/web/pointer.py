"""Taps and drags on the cards, by mouse, pen or finger.

A tap is taken when the pointer lifts, since browsers send no click for a finger that wandered.
"""

from dataclasses import dataclass
from math import hypot, inf

from js import window

from game.play.gestures import is_available
from game.rules.position import Place
from game.web.board import place_at
from game.web.dom import Event, listen
from game.web.drag import Drag
from game.web.page import Page

DRAG_FROM = 8  # pixels
TAP_UP_TO = 16  # a drag that never went further was a shaky tap
CLICK_FOLLOWS_WITHIN = 500  # milliseconds


@dataclass
class Press:
    place: Place
    x: float
    y: float
    may_drag: bool
    farthest: float = 0
    is_cancelled: bool = False


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._presses: dict[int, Press] = {}  # two thumbs' taps can overlap
        self._drag: Drag | None = None
        self._lifted_at = -inf
        listen(window, "pointerdown", self._down)
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._up)
        listen(window, "click", self._click, capture=True)
        listen(window, "contextmenu", self._long_press)
        listen(window, "early-drop", self._early_drop)
        for kind in ("pointercancel", "resize"):
            listen(window, kind, lambda _: self.cancel())
        page.watchers.append(self._cancel_if_the_card_left)

    def cancel(self) -> bool:
        """Says whether there was a drag to cancel."""
        for press in self._presses.values():
            press.is_cancelled = True  # kept, so that its click is still swallowed
        drag, self._drag = self._drag, None
        if drag:
            drag.end()
        return drag is not None

    def _down(self, event: Event) -> None:
        self._lifted_at = -inf
        if event.isPrimary:
            self.cancel()
            self._presses.clear()
        place, table = place_at(event.target), self._page.session.table
        if place is not None and event.button == 0 and not self._drag:
            is_free = not table.replay and is_available(table.rules, table.shown.position, place)
            may_drag = event.isPrimary and is_free
            self._presses[event.pointerId] = Press(place, event.clientX, event.clientY, may_drag)

    def _move(self, event: Event) -> None:
        press = self._presses.get(event.pointerId)
        if press and not press.is_cancelled:
            across, down = event.clientX - press.x, event.clientY - press.y
            press.farthest = max(press.farthest, hypot(across, down))
            if press.may_drag and press.farthest > DRAG_FROM:
                self._drag = self._drag or Drag(self._page, press.place)
                self._drag.move(across, down)

    def _up(self, event: Event) -> None:
        self._move(event)
        press = self._presses.pop(event.pointerId, None)
        if press is None:
            return
        self._lifted_at = event.timeStamp
        if press.is_cancelled:
            return
        if press.may_drag and self._drag:
            drag, self._drag = self._drag, None
            if press.farthest > TAP_UP_TO:
                drag.drop()
            else:
                self._page.tap(press.place)
            drag.end()
        elif press.farthest <= TAP_UP_TO or place_at(event.target) == press.place:
            self._page.tap(press.place)

    def _click(self, event: Event) -> None:
        """Keys and screen readers tap by clicking. A pointer's own click has been dealt with."""
        if event.detail and event.timeStamp - self._lifted_at < CLICK_FOLLOWS_WITHIN:
            event.stopPropagation()  # whatever is under the finger by now
        elif (place := place_at(event.target)) is not None:
            self._page.tap(place)

    def _long_press(self, event: Event) -> None:
        if place_at(event.target) is not None:
            event.preventDefault()

    def _early_drop(self, event: Event) -> None:
        if (source := place_at(event.target)) is not None:
            self._page.drop(source, place_at(event.detail))

    def _cancel_if_the_card_left(self) -> None:
        if self._drag and self._drag.position != self._page.session.table.shown.position:
            self.cancel()
