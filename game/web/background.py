"""Runs the background work between inputs, and the steps of a solution that plays by itself."""

from js import cairnBoot, document, window

from game.dialogs.today_ahead import TodayAhead
from game.play.change import Change
from game.session.background import SLICE_SECONDS, BackgroundWork
from game.session.cleanup import clean_up
from game.web.dom import Timer, listen
from game.web.page import Page

REST_MS = 400  # after an action, so that its animation has the processor
AUTOPLAY_MS = 1100


class Background:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._work = BackgroundWork(page.session, lambda: page.dialog.task if page.dialog else None)
        self._today = TodayAhead(page.session, cairnBoot.viewStamp)
        self._timer = Timer(self._run_slice)
        self._autoplay = Timer(self._step_the_solution)
        page.watchers.append(self._plan)
        listen(document, "visibilitychange", lambda _: self._plan(Change()))
        listen(window, "pagehide", lambda _: clean_up(page.session))

    def _plan(self, change: Change) -> None:
        page, replay = self._page, self._page.session.table.replay
        self._today.follow()
        self._timer.start(0 if not change.transition or self._work.is_urgent else REST_MS)
        if not (replay and replay.is_running and not page.dialog):
            self._autoplay.stop()
        elif not self._autoplay.is_running:
            self._autoplay.start(AUTOPLAY_MS)

    def _run_slice(self) -> None:
        if document.hidden:
            return
        writing = self._today.task
        if writing and not writing.is_done and not self._work.is_urgent:
            writing.run(SLICE_SECONDS)
            self._timer.start(0)
        elif self._work.is_done:
            return
        elif change := self._work.run_slice():
            self._page.show(change)
        else:
            self._timer.start(0)

    def _step_the_solution(self) -> None:
        if replay := self._page.session.table.replay:
            self._page.act(replay.step(1))
