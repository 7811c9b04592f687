"""Arrow keys and shortcuts. Enter and Space need no code: they click the focused button."""

from js import document

from game.view.replay import RANK_KEYS
from game.web import dom, focus, keys
from game.web.board import place_at
from game.web.dialogs import Dialogs
from game.web.dom import Event
from game.web.page import Page


class Keyboard:
    def __init__(self, page: Page, dialogs: Dialogs) -> None:
        self._page = page
        self._dialogs = dialogs
        self._last_slot: int | None = None  # where Up goes back to
        dom.listen(document, "keydown", self._key_down)

    def _key_down(self, event: Event) -> None:
        key = getattr(event, "key", None) or ""  # autofill sends events without one
        if not event.altKey and self._obey(key, event):
            event.preventDefault()

    def _obey(self, key: str, event: Event) -> bool:
        """Acts on a key. Returns whether it was the game's, so the browser should ignore it."""
        page, session = self._page, self._page.session
        control, replay = event.ctrlKey or event.metaKey, session.table.replay
        fields = "select, input" if key in focus.ARROW_KEYS else "[data-own-keys]"
        if dom.closest(event.target, f"textarea, {fields}"):
            return False
        dom.by_id("page").toggleAttribute("data-keyboard", True)  # a tablet may have one too
        if page.dialog:
            return not (control or event.repeat) and self._dialogs.key(key)
        if replay and replay.asked is not None and key.upper() in RANK_KEYS and not control:
            page.act(session.table.press("rank", str(RANK_KEYS[key.upper()])))
        elif replay and key in keys.STEPS and place_at(event.target) is None:
            page.command(keys.STEPS[key])
        elif key in focus.ARROW_KEYS and not control:
            self._move_focus(key)
        else:
            letters = session.is_on("letter-keys")
            name = keys.command_of(
                key, event.code, control=control, shift=event.shiftKey, letters=letters
            )
            if name and not event.repeat:
                self._run(name)
            return bool(name)
        return True

    def _run(self, command: str) -> None:
        if command == "keys":
            self._dialogs.open("keys")
        else:
            self._page.command(command)

    def _move_focus(self, key: str) -> None:
        table, focused = self._page.session.table, place_at(dom.focused_element())
        if isinstance(focused, int):
            self._last_slot = focused
        place = focus.after_key(
            table.shown.rules,
            table.shown.position,
            key,
            focused=focused,
            selected=table.selected,
            last_slot=self._last_slot,
        )
        dom.focus(self._page.board.button(place))
