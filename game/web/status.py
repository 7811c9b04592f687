"""The one live region. A screen reader ignores it behind a modal dialog, so it moves into one."""

from game.play.change import Change
from game.view.attributes import Attributes, View, present
from game.web.dom import Element, Timer, by_id

SETTLE_MS = 100  # a screen reader speaks only changes to a region that it has already seen
HAS_TEXT = "data-has-text"  # for styles, since Safari before 27 does not keep :has(:empty) current


def _visible_part(text: str) -> Attributes:
    return {"text": text, HAS_TEXT: present(text)}


class Status:
    def __init__(self) -> None:
        self._region, self._home = by_id("status"), by_id("status-home")
        self._standing: str | None = None
        self._is_padded = False
        self._settling = Timer(self._say_again)
        self._is_unheard = False  # something was written before the region had settled

    def view(self, standing: str, change: Change) -> View:
        """The region's view. It has only what changed, since whatever is written is spoken."""
        view: View = {}
        if standing != self._standing:
            self._standing = standing
            view["status-standing"] = _visible_part(f"{standing} " if standing else "")
        if change.message:
            shown, spoken = change.message
            # Screen readers skip a message that has not changed, so every other ends in a space.
            self._is_padded = not self._is_padded
            padding = "\N{NO-BREAK SPACE}" * (self._is_padded and bool(shown or spoken))
            view["status-text"] = _visible_part(shown)
            view["status-spoken"] = {"text": f" {spoken}{padding}" if spoken else padding}
        self._is_unheard |= bool(view) and self._settling.is_running
        return view

    def move(self, dialog: Element | None, standing: str) -> None:
        """Moves the region into this dialog, or back to the table, with nothing spoken again."""
        self._region.remove()
        self._standing = standing
        for part in self._region.children:
            part.textContent = ""
            part.removeAttribute(HAS_TEXT)
        if standing:
            self._region.firstElementChild.textContent = f"{standing} "
            self._region.firstElementChild.setAttribute(HAS_TEXT, "")
        if dialog and (spot := dialog.querySelector("[data-status-home]")):
            spot.prepend(self._region)
        else:
            (dialog or self._home).append(self._region)
        self._is_unheard = False
        self._settling.start(SETTLE_MS)

    def _say_again(self) -> None:
        if self._is_unheard:
            self._region.lastElementChild.append(" ")
