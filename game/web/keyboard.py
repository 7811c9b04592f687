"""Arrow keys and shortcuts. Enter and Space need no code: they click the focused button."""

from js import document

from game.play import focus
from game.web import dom
from game.web.board import focused_element, place_at
from game.web.dialogs import Dialogs
from game.web.dom import Event
from game.web.page import Page
from game.web.pointer import Pointer

LETTERS = {"d": "draw", "h": "hint", "u": "undo", "r": "redo", "t": "describe"}
STEPS = {"ArrowLeft": "undo", "ArrowRight": "redo"}  # of a review or a solution
WITH_CONTROL = {"z": "undo", "y": "redo"}


class Keyboard:
    def __init__(self, page: Page, pointer: Pointer, dialogs: Dialogs) -> None:
        self._page = page
        self._pointer = pointer
        self._dialogs = dialogs
        self._last_slot: int | None = None  # where Up goes back to
        dom.listen(document, "keydown", self._key_down)

    def _key_down(self, event: Event) -> None:
        key = getattr(event, "key", None) or ""  # autofill sends events without one
        if event.repeat and key in ("Enter", " ") and dom.closest(event.target, "button"):
            event.preventDefault()  # a held key would burn the stock
        if event.altKey or dom.is_dialog_open():
            return
        with_control = event.ctrlKey or event.metaKey
        if key in STEPS and self._page.session.table.replay and place_at(event.target) is None:
            event.preventDefault()
            self._page.command(STEPS[key])
        elif key in focus.ARROW_KEYS and not with_control:
            event.preventDefault()
            self._move_focus(key)
        elif command := self._command(key.lower(), with_control, event.shiftKey):
            event.preventDefault()
            if not event.repeat:
                self._run(command)

    def _command(self, key: str, with_control: bool, with_shift: bool) -> str | None:
        if with_control:
            return "redo" if key == "z" and with_shift else WITH_CONTROL.get(key)
        if key == "escape":
            return "cancel"
        if not self._page.session.settings.is_on("letter-keys"):
            return None
        return "keys" if key == "?" else LETTERS.get(key)

    def _run(self, command: str) -> None:
        if command == "keys":
            self._dialogs.open("keys")
        elif not (command == "cancel" and self._pointer.cancel()):
            self._page.command(command)

    def _move_focus(self, key: str) -> None:
        table, focused = self._page.session.table, place_at(focused_element())
        if isinstance(focused, int):
            self._last_slot = focused
        place = focus.after_key(
            table.rules,
            table.shown.position,
            key,
            focused=focused,
            selected=table.selected,
            last_slot=self._last_slot if self._last_slot in table.rules.layout.slots else None,
        )
        dom.focus(self._page.board.buttons[place])
