"""Files, the clipboard and the share sheet."""

from collections.abc import Awaitable
from contextlib import suppress

from js import URL, Blob, document, navigator
from pyodide.ffi import JsException, to_js

from game.play.change import Change, announce
from game.text import notices
from game.web import dom


async def read_file(field: dom.Element, most_bytes: int) -> bytes | Change:
    if not field.files.length:
        return Change()
    part = field.files.item(0).slice(0, most_bytes)
    field.value = ""  # so that picking the same file again fires another event
    try:
        return bytes((await part.arrayBuffer()).to_bytes())
    except JsException:
        return announce(notices.UNREADABLE_FILE())


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.href = URL.createObjectURL(
        Blob.new(to_js([text]), dom.plain({"type": "application/json"}))
    )
    link.download = name
    link.click()


def send(field: dom.Element) -> Awaitable[Change]:
    """Opens the share sheet. Like `copy`, it starts at once: Safari allows it only in the click."""
    kind = "url" if field.value.startswith("http") else "text"
    return _finish_sending(navigator.share(dom.plain({kind: field.value})), field)


async def _finish_sending(sending: Awaitable[None], field: dom.Element) -> Change:
    try:
        await sending
    except JsException as error:
        if error.name != "AbortError":  # not the player's choice, as in a frame without web-share
            return await copy(field)
    return Change()


def copy(field: dom.Element) -> Awaitable[Change]:
    has_clipboard = hasattr(navigator, "clipboard")  # only with HTTPS
    writing = navigator.clipboard.writeText(field.value) if has_clipboard else None
    return _finish_copying(writing, field)


async def _finish_copying(writing: Awaitable[None] | None, field: dom.Element) -> Change:
    if writing:
        with suppress(JsException):  # as in a frame without clipboard-write
            await writing
            return announce(notices.COPIED())
    field.select()
    return announce(notices.COPY_BY_HAND())
