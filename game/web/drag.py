"""One card being dragged: it follows the pointer, and shows where it would land."""

from game.play.gestures import drop_moves
from game.rules.position import Place
from game.web.board import Box
from game.web.page import Page

BACK_HOME = 0.75  # a card that covers this much of its own place has been put back


class Drag:
    def __init__(self, page: Page, source: Place) -> None:
        table, board = page.session.table, page.board
        self.source = source
        self.position = table.shown.position
        self._page = page
        self._buttons = board.buttons
        self._parts = (board.face(source), board.face(source).nextElementSibling)
        self._home = board.box(source)
        self._legal = {
            place: board.box(place) for place in drop_moves(table.rules, self.position, source)
        }
        self._offset = (0.0, 0.0)
        self._marked: Place | None = None
        self._buttons[source].toggleAttribute("data-dragging", True)

    def move(self, across: float, down: float) -> None:
        self._offset = (across, down)
        for part in self._parts:
            part.style.translate = f"{across}px {down}px"
        self._mark(None if self._is_home else self._most_covered(self._legal))

    def drop(self) -> None:
        """With no legal target, the place that was aimed at explains the refusal."""
        if not self._is_home:
            target = (
                self._marked if self._marked is not None else self._most_covered(self._others())
            )
            self._page.drop(self.source, target)

    def end(self) -> None:
        self._mark(None)
        self._buttons[self.source].toggleAttribute("data-dragging", False)
        for part in self._parts:
            part.style.translate = ""
            if self._page.session.table.shown.position == self.position:
                self._page.effects.slide_back(part, *self._offset)

    @property
    def _is_home(self) -> bool:
        return self._home.moved(*self._offset).overlap(self._home) > BACK_HOME

    def _others(self) -> dict[Place, Box]:
        return {
            place: self._page.board.box(place)
            for place in self._buttons
            if place != self.source and (self.position.card_at(place) or not isinstance(place, int))
        }

    def _most_covered(self, boxes: dict[Place, Box]) -> Place | None:
        card = self._home.moved(*self._offset)
        covered = {place: share for place, box in boxes.items() if (share := card.overlap(box))}
        return max(covered, key=covered.__getitem__, default=None)

    def _mark(self, target: Place | None) -> None:
        if target != self._marked:
            for place in (self._marked, target):
                if place is not None:
                    self._buttons[place].toggleAttribute("data-target", place == target)
            self._marked = target
