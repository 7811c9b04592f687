"""One card being dragged: it follows the pointer, and shows where it would land."""

from js import cairnBoot

from game.play import gestures
from game.rules.position import Place
from game.web import aiming
from game.web.board import box_of
from game.web.page import Page


class Drag:
    def __init__(self, page: Page, source: Place) -> None:
        table, board = page.session.table, page.board
        self.source = source
        self.position = table.shown.position
        self.target: Place | None = source
        self._board = board
        self._button = board.button(source)
        self._attraction = aiming.attractions(table.rules, self.position, source)
        self._boxes = {place: box_of(board.button(place)) for place in self._attraction}
        self._legal = gestures.drop_moves(table.rules, self.position, source)

    def move(self, across: float, down: float) -> None:
        cairnBoot.carry(self._button, across, down)
        card = self._boxes[self.source].moved(across, down)
        self._aim_at(aiming.aimed_at(card, self._boxes, self._attraction))

    def end(self, *, slides_back: bool) -> None:
        self._aim_at(None)
        cairnBoot.letGo(self._button, slides_back)

    def _aim_at(self, target: Place | None) -> None:
        if target != self.target:
            for place in self._legal.keys() & {self.target, target}:
                self._board.button(place).toggleAttribute("data-target", place == target)
            self.target = target
