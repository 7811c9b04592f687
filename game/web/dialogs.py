"""Opens and closes the dialogs, and passes their input on. Closing one returns to its opener."""

from itertools import pairwise

from js import cairnBoot, document, window

from game.dialogs import make_dialog
from game.dialogs.base import Dialog, Leave, Reply
from game.play.change import Change, Work
from game.web import dom, transfer
from game.web.page import Page


class Dialogs:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._beneath: list[tuple[Dialog, dom.Element]] = []  # each with the button that left it
        self._element: dom.Element = None
        self._is_press_outside = False
        page.watchers.append(self._watch)
        dom.listen(window, "crash", self._show_crash)
        dom.listen(document, "input", self._input)
        dom.listen(document, "close", self._closed_by_browser, capture=True)
        dom.listen(document, "pointerdown", self._note_press)
        dom.listen(document, "click", self._click)

    def open(self, name: str, topic: str | None = None, opener: dom.Element = None) -> None:
        if self._page.dialog:
            self._beneath.append((self._page.dialog, opener))
        self._replace(make_dialog(name, self._page.session, topic))
        self._element.scrollTop = 0
        dom.focus(dom.by_id(f"{name}-title"))
        self._page.show(Change())

    def adopt(self, names: list[str]) -> None:
        """Takes over the dialogs that were opened while Python loaded. The last is on screen."""
        session = self._page.session
        for name, following in pairwise(names):
            opener = cairnBoot.dialog(name).querySelector(f"[data-opens={following}]")
            self._beneath.append((make_dialog(name, session), opener))
        dialog = make_dialog(names[-1], session)
        dialog.is_as_adopted = True
        self._replace(dialog)
        for field in self._element.querySelectorAll("input:checked"):
            dialog.choose(field.name, field.value)

    def close(self) -> None:
        dialog, opener = self._beneath.pop() if self._beneath else (None, None)
        self._replace(dialog)
        self._page.show(Change())
        if opener:
            dom.focus(opener)

    def leave(self, action: Change | Work) -> None:
        """Closes every dialog, and does this at the table."""
        page = self._page
        self._beneath.clear()
        self._replace(None)
        page.act(action)
        if page.session.table.replay or (isinstance(action, Change) and action.transition):
            dom.focus(page.board.first_choice(page.session.table))

    def _replace(self, dialog: Dialog | None) -> None:
        """Replaces the open dialog, if any, with this one or with none. It paints nothing."""
        page, old = self._page, self._element
        page.dialog, self._element = dialog, dialog and cairnBoot.dialog(dialog.name)
        if old:
            old.close()
        page.status.move(self._element, page.standing_text())
        if self._element and not self._element.open:
            self._element.showModal()

    def press(self, action: str, value: str) -> None:
        if dialog := self._page.dialog:
            dialog.is_as_adopted = False
            self._follow(dialog.press(action, value))

    def key(self, key: str) -> bool:
        reply = self._page.dialog and self._page.dialog.key(key)
        if reply:
            self._follow(reply)
        return bool(reply)

    def _follow(self, reply: Reply) -> None:
        if isinstance(reply, Leave):
            self.leave(reply.action)
        else:
            self._page.act(reply)

    def _watch(self, change: Change) -> None:
        if change.download:
            transfer.download(*change.download)
        if (dialog := self._page.dialog) and dialog.focus:
            wanted, dialog.focus = dialog.focus, None
            dom.focus(dom.by_id(wanted))

    def _input(self, event: dom.Event) -> None:
        dialog, field = self._page.dialog, event.target
        if dialog and field.type == "file":
            dom.run(self._read_file(dialog, field))
        elif dialog:
            value = "off" if field.type == "checkbox" and not field.checked else field.value
            self._follow(dialog.choose(field.name, value))

    async def _read_file(self, dialog: Dialog, field: dom.Element) -> None:
        data = await transfer.read_file(field, dialog.most_file_bytes + 1)
        if dialog is self._page.dialog:  # it may have closed meanwhile
            self._follow(dialog.read_file(data) if isinstance(data, bytes) else data)

    def _closed_by_browser(self, _: dom.Event) -> None:
        if self._element and not self._element.open:
            self.close()

    def _note_press(self, event: dom.Event) -> None:
        """Notes whether a press is on the backdrop, which has the same target as the padding."""
        self._is_press_outside = False
        if self._element and event.target == self._element:
            box, x, y = event.target.getBoundingClientRect(), event.clientX, event.clientY
            self._is_press_outside = not (
                0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height
            )

    def _click(self, _: dom.Event) -> None:
        if self._is_press_outside:
            self._is_press_outside = False
            self.leave(Change())

    def _show_crash(self, event: dom.Event) -> None:
        """Shows the crash dialog without the view, because painting may be what failed."""
        self._beneath.clear()
        self._replace(Dialog("crash", self._page.session, None))
        dom.by_id("crash-detail").textContent = event.detail
