"""Clicks on any button but a card. Each says what it does in an attribute."""

from math import dist

from js import document

from game.web import dom
from game.web.dialogs import Dialogs
from game.web.page import Page

DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS = 400, 20


class Slips:
    """A double tap on a button that swaps the control bar must not press the one in its place."""

    def __init__(self) -> None:
        self._bar: dom.Element = None
        self._time, self._point = 0.0, (0.0, 0.0)

    def is_one(self, event: dom.Event, button: dom.Element) -> bool:
        bar, point = dom.closest(button, ".controls"), (event.clientX, event.clientY)
        is_soon = event.detail and event.timeStamp - self._time < DOUBLE_TAP_MS
        is_swapped = bar and self._bar and bar != self._bar
        is_slip = bool(is_soon and is_swapped and dist(point, self._point) < DOUBLE_TAP_PIXELS)
        self._bar, self._time, self._point = bar, event.timeStamp, point
        return is_slip


def listen_to_buttons(page: Page, dialogs: Dialogs) -> None:
    slips = Slips()

    def click(event: dom.Event) -> None:
        button = dom.closest(event.target, "button")
        if button is None or slips.is_one(event, button):
            return
        if command := dom.attribute(button, "data-command"):
            dialogs.close()
            page.command(command)
        elif (game := dom.attribute(button, "data-game")) and game != page.session.match.game:
            page.act(lambda: page.session.switch_game(game))
        elif name := dom.attribute(button, "data-opens"):
            dialogs.open(name, dom.attribute(button, "data-topic"))
        elif action := dom.attribute(button, "data-action"):
            dialogs.act(action, dom.attribute(button, "data-value") or "")
        elif button.hasAttribute("data-closes"):
            dialogs.close()

    dom.listen(document, "click", click)
