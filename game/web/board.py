"""The button of each place, and keeping the focus on one."""

from js import cairnBoot, document

from game.play.table import Table
from game.rules.base import Outcome, Rules
from game.rules.position import Place, place_named
from game.view.attributes import place_id
from game.web import dom, focus
from game.web.dom import Element


def place_at(node: Element) -> Place | None:
    button = dom.closest(node, "[data-place]")
    name = button and dom.attribute(button, "data-place")
    return place_named(name) if name else None


class Board:
    def __init__(self) -> None:
        self._game_name = ""

    def show(self, rules: Rules) -> bool:
        """Puts this game's board on the page. Returns False if it was there already."""
        is_new, self._game_name = rules.name != self._game_name, rules.name
        if is_new:
            cairnBoot.showBoard(rules.name)
        return is_new

    def button(self, place: Place) -> Element:
        return dom.by_id(place_id(place))

    def follow_hint(self, table: Table, focused: Element) -> None:
        """Moves the focus from any card to the hint's, so that Enter plays it."""
        if table.hint and place_at(focused) is not None:
            dom.focus(self.button(table.hint[0]))

    def keep_focus(self, table: Table, focused: Element) -> None:
        """Moves the focus off an element that painting has just hidden, covered or disabled."""
        place, rules, position = place_at(focused), table.shown.rules, table.shown.position
        if place is not None and table.outcome is not Outcome.PLAYING and not table.replay:
            dom.focus(self.first_choice(table))
        elif isinstance(place, int) and focused.isConnected:
            if not focus.can_hold(rules, position, table.selected, place):
                dom.focus(self.button(focus.nearest(rules, position, place)))
        elif not focused.isConnected or dom.closest(focused, "[hidden]"):
            dom.focus(self.first_choice(table))

    def first_choice(self, table: Table) -> Element:
        """The element that should have the focus when nothing else does."""
        if table.replay and table.replay.asked is not None:
            return dom.by_id("table-ranks").firstElementChild
        if review := table.review:
            if review.takes_moves and not review.is_told:
                return self.button(focus.nearest(table.rules, table.shown.position, None))
            return dom.by_id("review-agree" if review.awaits_consent else "review-next")
        if table.replay:
            return dom.by_id("solution-next")
        if table.outcome is not Outcome.PLAYING:
            return document.querySelector(".ending:not([hidden])")
        return self.button(focus.nearest(table.rules, table.history.position, None))
