"""Work between inputs: the search for par, and the steps of a solution being watched."""

from time import perf_counter

from game.web.dom import Timer, is_dialog_open
from game.web.page import Page

SLICE_SECONDS = 0.004
REST_MS = 400  # after an action, so that its animation has the processor
WATCH_STEP_MS = 900


class Background:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._search = Timer(self._search_a_slice)
        self._watch = Timer(self._step_the_solution)
        page.watchers.append(self._plan)

    def _plan(self) -> None:
        table = self._page.session.table
        if not table.match.par_proven:
            self._search.start(REST_MS if table.match.par else 0)
        if not (table.replay and table.replay.is_running):
            self._watch.stop()
        elif not self._watch.is_running:
            self._watch.start(WATCH_STEP_MS)

    def _search_a_slice(self) -> None:
        session = self._page.session
        match, until = session.match, perf_counter() + SLICE_SECONDS
        known = match.par
        if match.par_proven:  # another match has come to the table
            return
        while not match.par_proven and perf_counter() < until:
            match.search_par()
        if match.par_proven:
            self._page.act(session.keep_par)
        elif match.par != known:
            self._page.paint()
        if not match.par_proven:
            self._search.start(0)

    def _step_the_solution(self) -> None:
        if is_dialog_open():
            self._watch.start(WATCH_STEP_MS)
        else:
            self._page.act(lambda: self._page.session.table.step_replay(1))
