"""The few browser calls that everything else is built on."""

import json
from asyncio import Future, ensure_future
from collections.abc import Callable, Coroutine
from typing import Any

from js import JSON, console, document, window
from pyodide.ffi import create_proxy

Element = Any
Event = Any

_running: set[Future[None]] = set()  # asyncio keeps only weak references


def by_id(name: str) -> Element:
    return document.getElementById(name)


def closest(node: Element, selector: str) -> Element | None:
    return (node.closest(selector) or None) if hasattr(node, "closest") else None


def attribute(element: Element, name: str) -> str | None:
    value = element.getAttribute(name)
    return value if isinstance(value, str) else None


def plain(data: object) -> object:
    """As plain JavaScript data, with None as null."""
    return JSON.parse(json.dumps(data))


def focused_element() -> Element:
    return document.activeElement or document.body


def focus(element: Element) -> None:
    """In a frame, this must take neither the host page's focus nor its scroll position."""
    if document.hasFocus():
        is_on_table = window.parent != window and not closest(element, "dialog")
        element.focus(plain({"preventScroll": is_on_table}))
        if is_on_table:
            box = element.getBoundingClientRect()
            window.scrollBy(0, min(box.top, 0) or max(box.bottom - window.innerHeight, 0))


def listen(target: Element, kind: str, handler: Callable[[Event], object], **options: bool) -> None:
    """For good: call it once, and delegate."""
    target.addEventListener(kind, callback(handler), plain(options))


def callback(function: Callable[..., object]) -> object:
    """The browser calls Python only through this and `run`, so no error can leave a dead page."""

    def guarded(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            _show_crash(error)

    return create_proxy(guarded)


def run(errand: Coroutine[Any, Any, None]) -> None:
    async def guarded() -> None:
        try:
            await errand
        except Exception as error:
            _show_crash(error)

    task = ensure_future(guarded())
    _running.add(task)
    task.add_done_callback(_running.discard)


def _show_crash(error: Exception) -> None:
    import traceback

    console.error("".join(traceback.format_exception(error)))
    window.dispatchEvent(window.CustomEvent.new("crash", plain({"detail": repr(error)[:200]})))


class Timer:
    """Starting it again forgets the earlier start."""

    def __init__(self, function: Callable[[], None]) -> None:
        self._function = function
        self._callback = callback(self._fire)
        self._handle: int | None = None

    @property
    def is_running(self) -> bool:
        return self._handle is not None

    def start(self, milliseconds: int) -> None:
        self.stop()
        self._handle = window.setTimeout(self._callback, milliseconds)

    def stop(self) -> None:
        if self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None

    def _fire(self) -> None:
        self._handle = None
        self._function()
