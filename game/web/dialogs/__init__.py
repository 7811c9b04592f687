"""Opening and closing the modal dialogs, one at a time. Their markup is in static/dialogs/."""

from js import document, window

from game.web import dom
from game.web.board import box_of
from game.web.dialogs.base import Dialog
from game.web.dialogs.daily import DailyDialog
from game.web.dialogs.earlier import EarlierDialog
from game.web.dialogs.guide import GuideDialog
from game.web.dialogs.open_deal import OpenDialog
from game.web.dialogs.settings import SettingsDialog
from game.web.dialogs.sharing import EmbedDialog, ShareDialog
from game.web.dialogs.statistics import StatisticsDialog
from game.web.page import Page

# A dialog that is not listed is plain HTML.
KINDS: dict[str, type[Dialog]] = {
    "daily": DailyDialog,
    "earlier": EarlierDialog,
    "embed": EmbedDialog,
    "guide": GuideDialog,
    "level": SettingsDialog,
    "open": OpenDialog,
    "settings": SettingsDialog,
    "share": ShareDialog,
    "statistics": StatisticsDialog,
}


class Dialogs:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._made: dict[str, Dialog] = {}
        self._current: Dialog | None = None
        self._pressed_outside = False
        dom.listen(window, "crash", lambda _: self.open("crash"))
        dom.listen(document, "input", self._input)
        dom.listen(document, "close", self._closed_by_browser, capture=True)
        dom.listen(document, "pointerdown", self._press)
        dom.listen(document, "click", self._click)

    def open(self, name: str, topic: str | None = None) -> None:
        if name not in self._made:
            self._made[name] = KINDS.get(name, Dialog)(name, self._page, self.close)
        dialog = self._made[name]
        if dialog is not self._current:
            self.close()
            self._current = dialog
            self._page.status.move_into(dialog.element)
            dialog.element.showModal()
            dom.focus(dom.by_id(f"{name}-title"))
        dialog.element.scrollTop = 0
        dialog.begin(topic)

    def close(self) -> None:
        if dialog := self._current:
            self._current = None
            dialog.element.close()
            self._page.status.move_home()

    def act(self, action: str, value: str) -> None:
        if self._current:
            self._current.act(action, value)

    def _input(self, event: dom.Event) -> None:
        if self._current:
            self._current.changed(event.target)

    def _closed_by_browser(self, _: dom.Event) -> None:
        if self._current and not self._current.element.open:
            self.close()

    def _press(self, event: dom.Event) -> None:
        self._pressed_outside = False
        if self._current and event.target == self._current.element:
            box, x, y = box_of(event.target), event.clientX, event.clientY
            self._pressed_outside = not (
                0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height
            )

    def _click(self, _: dom.Event) -> None:
        if self._pressed_outside:
            self._pressed_outside = False
            self.close()
