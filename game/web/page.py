"""The one way in which the page changes: act on the session, save it, and paint its view."""

from collections.abc import Callable

from js import document

from game.play.commands import COMMANDS
from game.play.session import Session
from game.play.view import view
from game.play.view.attributes import View
from game.play.wording import labels
from game.rules.position import Place
from game.web.board import Board, focused_element
from game.web.effects import Effects
from game.web.painter import Painter
from game.web.status import Status


class Page:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.board = Board()
        self.status = Status()
        self.effects = Effects(self.board)
        self.view: View = {}
        self.watchers: list[Callable[[], None]] = []  # called after every painting
        self._painter = Painter()

    def act(self, change: Callable[[], None]) -> None:
        change()
        self.session.settle()
        self.paint()

    def command(self, name: str) -> None:
        self.act(lambda: COMMANDS[name](self.session))

    def tap(self, place: Place) -> None:
        self.act(lambda: self.session.table.tap(place))

    def drop(self, source: Place, target: Place | None) -> None:
        self.act(lambda: self.session.table.drop(source, target))

    def paint(self) -> None:
        table, focused = self.session.table, focused_element()
        if table.rules is not self.board.rules:
            self.board.show(table.rules)
            self._painter.forget()
            document.title = labels.page_title(table.rules.title)
        self.effects.follow(table)  # first, since measuring a changed page forces a layout
        self.view = view(table, self.session.settings)
        self._painter.paint(self.view)
        self.status.follow(table.message)
        self.board.keep_focus(table, focused)
        for watcher in self.watchers:
            watcher()
