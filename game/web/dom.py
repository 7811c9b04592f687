"""The few browser calls that everything else is built on."""

import json
import traceback
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from js import JSON, console, document, window
from pyodide.ffi import create_proxy

Element = Any
Event = Any


def by_id(name: str) -> Element:
    return document.getElementById(name)


def closest(node: Element, selector: str) -> Element | None:
    return (node.closest(selector) or None) if hasattr(node, "closest") else None


def is_dialog_open() -> bool:
    return bool(document.querySelector("dialog[open]"))


def attribute(element: Element, name: str) -> str | None:
    value = element.getAttribute(name)
    return value if isinstance(value, str) else None


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def create(
    tag: str,
    text: str = "",
    attributes: Mapping[str, str | None] | None = None,
    children: Iterable[Element] = (),
) -> Element:
    """The text stays text, whatever it holds."""
    element = document.createElement(tag)
    element.textContent = text
    for name, value in (attributes or {}).items():
        set_attribute(element, name, value)
    element.append(*children)
    return element


def plain(data: object) -> object:
    """As plain JavaScript data, with None as null."""
    return JSON.parse(json.dumps(data))


def focus(element: Element) -> None:
    """In a frame, this must take neither the host page's focus nor its scroll position."""
    if document.hasFocus():
        element.focus(plain({"preventScroll": window.parent != window}))
        if window.parent != window:
            box = element.getBoundingClientRect()
            window.scrollBy(0, min(box.top, 0) or max(box.bottom - window.innerHeight, 0))


def listen(target: Element, kind: str, handler: Callable[[Event], object], **options: bool) -> None:
    """For good: call it once, and delegate."""
    target.addEventListener(kind, callback(handler), plain(options))


def callback(function: Callable[..., object]) -> object:
    """The browser calls Python only through this, so no error can leave a dead page."""

    def guarded(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            show_crash(error)

    return create_proxy(guarded)


def show_crash(error: Exception) -> None:
    console.error("".join(traceback.format_exception(error)))
    by_id("crash-detail").textContent = repr(error)[:200]
    window.dispatchEvent(window.Event.new("crash"))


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
