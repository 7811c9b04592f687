"""Text for the player to take elsewhere: a link, a result, or the snippet that embeds the game."""

from asyncio import ensure_future
from contextlib import suppress

from js import document, location, navigator
from pyodide.ffi import JsException

from game.play import sharing
from game.play.wording import notices
from game.web import dom
from game.web.dialogs.base import Dialog


def site_address() -> str | None:
    """The one-file edition has no address that anyone else could open."""
    if document.documentElement.hasAttribute("data-one-file"):
        return None
    return str(location.href).split("#")[0].split("?")[0]


class CopyDialog(Dialog):
    _task: object

    @property
    def field(self) -> dom.Element:
        return self.element.querySelector("textarea")

    def act(self, action: str, value: str) -> None:
        self._task = ensure_future(self._send() if action == "send" else self._copy())

    async def _send(self) -> None:
        text = self.field.value
        with suppress(JsException):  # the player closed the sheet
            await navigator.share(dom.plain({"url" if text.startswith("http") else "text": text}))

    async def _copy(self) -> None:
        try:
            await navigator.clipboard.writeText(self.field.value)
            is_copied = True
        except (JsException, AttributeError):  # as in a frame, or without HTTPS
            self.field.select()
            is_copied = document.execCommand("copy")
        self.say(notices.COPIED if is_copied else notices.COPY_BY_HAND)


class ShareDialog(CopyDialog):
    def begin(self, topic: str | None) -> None:
        write = sharing.result_text if topic == "result" else sharing.deal_text
        self.field.value = write(self.session.match, site_address())
        dom.by_id("share-sheet").hidden = not hasattr(navigator, "share")


class EmbedDialog(CopyDialog):
    def fill(self) -> None:
        with_deal = dom.by_id("embed-deal").checked
        site, frame_id = site_address() or "", self.session.new_id()[:6]
        self.field.value = sharing.snippet(self.session.match, site, with_deal, frame_id)
