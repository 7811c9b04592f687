"""Puts a view on the page, writing only what has changed."""

from game.play.view.attributes import View
from game.web.dom import Element, by_id, set_attribute


class Painter:
    def __init__(self) -> None:
        self._painted: View = {}

    def paint(self, view: View) -> None:
        for name, attributes in view.items():
            before = self._painted.get(name, {})
            if attributes != before:
                element = by_id(name)
                for key, value in attributes.items():
                    if (key, value) not in before.items():
                        _write(element, key, value)
        self._painted = view

    def forget(self) -> None:
        """For when other elements have taken the same ids."""
        self._painted = {}


def _write(element: Element, key: str, value: str | None) -> None:
    if key == "text":
        element.textContent = value
    else:
        set_attribute(element, key, value)
