"""Reading a file that the player picked, and handing one over."""

from asyncio import Future, ensure_future
from collections.abc import Callable

from js import URL, Blob
from pyodide.ffi import JsException, to_js

from game.play.wording import notices
from game.web import dom

_reading: set[Future[None]] = set()  # asyncio keeps only weak references


def read_file(
    field: dom.Element, most_bytes: int, use: Callable[[bytes], None], say: Callable[[str], None]
) -> None:
    """Reads one byte past the limit, so that `use` can refuse a huge file at once."""
    if field.files.length:
        part = field.files.item(0).slice(0, most_bytes + 1)
        field.value = ""  # or picking the same file again would do nothing
        task = ensure_future(_read(part, use, say))
        _reading.add(task)
        task.add_done_callback(_reading.discard)


async def _read(
    part: dom.Element, use: Callable[[bytes], None], say: Callable[[str], None]
) -> None:
    try:
        use((await part.arrayBuffer()).to_bytes())
    except JsException:
        say(notices.UNREADABLE_FILE)
    except Exception as error:
        dom.show_crash(error)


def download(name: str, text: str) -> None:
    address = URL.createObjectURL(Blob.new(to_js([text]), dom.plain({"type": "application/json"})))
    dom.create("a", "", {"href": address, "download": name}).click()
