"""Keeps the game's stopwatch going, and its clock ticking where the player has asked for one."""

from js import document

from game.play.change import Change
from game.session.stopwatch import Stopwatch
from game.view.counters import clock_view
from game.web.dom import Timer, listen
from game.web.page import Page


class Clock:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._stopwatch = Stopwatch(page.session)
        self._timer = Timer(self._tick)
        page.watchers.append(self._follow)
        listen(document, "visibilitychange", lambda _: self._tick())

    def _follow(self, _: Change) -> None:
        session = self._page.session
        self._stopwatch.update(is_in_view=not document.hidden)
        if self._stopwatch.is_running and session.settings["counters"] == "clock":
            self._timer.start(1000 - int(session.game.seconds % 1 * 1000))

    def _tick(self) -> None:
        self._follow(Change())
        self._page.paint(clock_view(self._page.session.game))
