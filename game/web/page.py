"""Does an action, and shows the change that it made."""

import json
from collections.abc import Callable

from js import cairnBoot, document

from game.dialogs.base import Dialog
from game.play.change import Change, Work
from game.session.commands import command
from game.session.session import Session
from game.text import labels
from game.view.attributes import View, differences
from game.view.effects import motion_of
from game.view.table import table_view
from game.web.board import Board
from game.web.dom import focused_element
from game.web.status import Status


class Page:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.board = Board()
        self.status = Status()
        self.dialog: Dialog | None = None
        self.watchers: list[Callable[[Change], None]] = []  # each is told of every change
        self._painted: View = {}

    def act(self, action: Change | Work) -> None:
        self.show(self.session.act(action))

    def command(self, name: str) -> None:
        self.act(command(self.session, name))

    def standing_text(self) -> str:
        return self.dialog.standing_text() if self.dialog else self.session.table.standing_text

    def paint(self, part: View) -> None:
        """Paints a part of the view that has changed by itself, with no action."""
        cairnBoot.show(json.dumps([differences(self._painted, part), None]))
        self._painted |= part

    def show_afresh(self, change: Change) -> None:
        """Paints the whole view again, after something else has written over it."""
        self._painted = {}
        self.show(change)

    def show(self, change: Change) -> None:
        table, focused = self.session.table, focused_element()
        if self.board.show(table.shown.rules):
            self._painted = {}  # other elements now have the same ids
        if not change.move:
            document.title = labels.page_title(table.shown.rules)
        view = table_view(self.session) | (self.dialog.view() if self.dialog else {})
        news = differences(self._painted, view) | self.status.view(self.standing_text(), change)
        cairnBoot.show(json.dumps([news, motion_of(change, table)]))
        self._painted = view
        if not self.dialog and (change.transition or change.message):
            self.board.keep_focus(table, focused)
        if change.is_help and not table.replay:
            self.board.follow_hint(table, focused)
        for watcher in self.watchers:
            watcher(change)
