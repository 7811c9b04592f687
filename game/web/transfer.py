"""Files, the clipboard and the share sheet."""

from js import URL, Blob, document, navigator
from pyodide.ffi import JsException, to_js

from game.play.change import Change, announce
from game.text import notices
from game.web import dom


async def read_file(field: dom.Element, most_bytes: int) -> bytes | Change:
    if not field.files.length:
        return Change()
    part = field.files.item(0).slice(0, most_bytes)
    field.value = ""  # or picking the same file again would do nothing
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


async def send(field: dom.Element) -> Change:
    kind = "url" if field.value.startswith("http") else "text"
    try:
        await navigator.share(dom.plain({kind: field.value}))
    except JsException as error:
        if error.name != "AbortError":  # not the player's choice, as in a frame without web-share
            return await copy(field)
    return Change()


async def copy(field: dom.Element) -> Change:
    try:
        await navigator.clipboard.writeText(field.value)
        is_copied = True
    except (JsException, AttributeError):  # as in a frame, or without HTTPS
        field.select()
        is_copied = document.execCommand("copy")
    return announce(notices.COPIED() if is_copied else notices.COPY_BY_HAND())
