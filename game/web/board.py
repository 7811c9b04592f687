"""The button of each place, where it is on screen, and keeping the focus on one."""

from typing import NamedTuple

from js import document

from game.play import focus
from game.play.table import Table
from game.play.view.attributes import place_id
from game.rules.base import Rules
from game.rules.position import Pile, Place
from game.web import boot, dom
from game.web.dom import Element


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def moved(self, across: float, down: float) -> "Box":
        return self._replace(x=self.x + across, y=self.y + down)

    def overlap(self, other: "Box") -> float:
        """The share of this box that lies on the other."""
        width = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        height = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(width, 0) * max(height, 0) / (self.width * self.height or 1)


def box_of(element: Element) -> Box:
    rectangle = element.getBoundingClientRect()
    return Box(rectangle.x, rectangle.y, rectangle.width, rectangle.height)


def place_at(node: Element) -> Place | None:
    button = dom.closest(node, "[data-place]")
    name = button and dom.attribute(button, "data-place")
    return None if not name else int(name) if name.isdigit() else Pile(name)


class Board:
    def __init__(self) -> None:
        self.rules: Rules | None = None
        self.buttons: dict[Place, Element] = {}

    def show(self, rules: Rules) -> None:
        boot.show_board(rules.name)
        places = (*rules.layout.slots, *rules.piles)
        self.rules, self.buttons = rules, {place: dom.by_id(place_id(place)) for place in places}

    def box(self, place: Place) -> Box:
        return box_of(self.buttons[place])

    def face(self, place: Place) -> Element:
        """What is seen of the card. It moves; the button stays, to take input."""
        return self.buttons[place].firstElementChild

    def keep_focus(self, table: Table, focused: Element) -> None:
        """Call it straight after painting, before the browser drops a hidden element's focus."""
        place = place_at(focused)
        if place is not None and table.match.is_won and not table.replay:
            dom.focus(dom.by_id("win"))
        elif isinstance(place, int) and focused.isConnected:
            if not focus.can_hold(table.rules, table.shown.position, table.selected, place):
                dom.focus(self.buttons[focus.nearest(table.rules, table.shown.position, place)])
        elif not focused.isConnected or dom.closest(focused, "[hidden]"):
            dom.focus(self._first_choice(table))

    def _first_choice(self, table: Table) -> Element:
        if table.replay:
            return dom.by_id("next-step" if table.replay.is_review else "pause")
        if table.match.is_won:
            return dom.by_id("win")
        return self.buttons[focus.nearest(table.rules, table.shown.position, None)]


def focused_element() -> Element:
    return document.activeElement or document.body
