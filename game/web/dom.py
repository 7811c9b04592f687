"""The few browser calls that everything else is built on."""

import json
import traceback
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
    """Converts to JavaScript objects and arrays, with None as null."""
    return JSON.parse(json.dumps(data))


def focused_element() -> Element:
    return document.activeElement or document.body


def focus(element: Element) -> None:
    """Focuses the element, without taking the focus from a host page or scrolling it."""
    if document.hasFocus():
        is_on_table = window.parent != window and not closest(element, "dialog")
        element.focus(plain({"preventScroll": is_on_table}))
        if is_on_table:
            box = element.getBoundingClientRect()
            window.scrollBy(0, min(box.top, 0) or max(box.bottom - window.innerHeight, 0))


def listen(target: Element, kind: str, handler: Callable[[Event], object], **options: bool) -> None:
    """Adds a listener that is never removed, so call it once, on an element that lasts."""
    target.addEventListener(kind, callback(handler), plain(options))


def callback(function: Callable[..., object]) -> object:
    """Wraps a function for the browser to call, so that an error in it shows the crash dialog."""

    def guarded(*arguments: object) -> object:
        try:
            return function(*arguments)
        except Exception as error:
            _show_crash(error)
            return None

    return create_proxy(guarded)


def run(coroutine: Coroutine[Any, Any, None]) -> None:
    """Starts a coroutine. An error in it shows the crash dialog."""

    async def guarded() -> None:
        try:
            await coroutine
        except Exception as error:
            _show_crash(error)

    task = ensure_future(guarded())
    _running.add(task)
    task.add_done_callback(_running.discard)


def _show_crash(error: Exception) -> None:
    console.error("".join(traceback.format_exception(error)))
    window.dispatchEvent(window.CustomEvent.new("crash", plain({"detail": repr(error)[:200]})))


class Timer:
    """Calls a function after a delay. Starting it again cancels the earlier call."""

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
