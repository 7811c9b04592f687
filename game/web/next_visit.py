"""Keeps a reload true to the table: its address, the snapshot that it paints, and other tabs."""

from asyncio import ensure_future
from contextlib import suppress

from js import history, location, window
from pyodide.ffi import JsException

from game.play.records.fields import Record
from game.play.records.saves import SAVE
from game.play.records.settings import SETTING
from game.play.view.snapshot import is_at_rest, snapshot
from game.web import boot
from game.web.dom import Event, Timer, listen
from game.web.page import Page
from game.web.storage import ask_to_persist

SNAPSHOT_DELAY_MS = 30  # unlike the save, it can wait until the move has been drawn


class NextVisit:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.session
        self._address: str | None = None
        self._persisting: object = None
        self._unwritten: dict[str, tuple[str, Record]] = {}
        self._writing = Timer(self._write_snapshots)
        page.watchers.append(self._prepare)
        listen(window, "pagehide", lambda _: self._write_snapshots())
        if not boot.IS_FRAMED:
            listen(window, "storage", self._follow_other_tab)
            listen(window, "pageshow", lambda _: page.act(page.session.follow_other_tab))

    def _prepare(self) -> None:
        session, match = self._session, self._session.match
        if not boot.IS_FRAMED:
            self._show_address(session.query)
            if match.history.cursor and not self._persisting:  # now there is something to keep
                self._persisting = ensure_future(ask_to_persist())
        if is_at_rest(session.table):
            picture = snapshot(self._page.view, session.greeting(match), boot.linked_deal())
            self._unwritten[match.game] = (match.id, picture)
            self._writing.start(SNAPSHOT_DELAY_MS)

    def _write_snapshots(self) -> None:
        for game, (identity, picture) in self._unwritten.items():
            if self._session.saves.current_id(game) == identity:  # not if another tab has moved on
                self._session.store.write_cache(game, picture)
        self._unwritten.clear()

    def _show_address(self, query: str) -> None:
        if query != self._address:
            self._address = query
            with suppress(JsException):  # some browsers refuse for a file
                history.replaceState(None, "", location.pathname + query + location.hash)

    def _follow_other_tab(self, event: Event) -> None:
        key = str(event.key).removeprefix(boot.STORAGE_PREFIX)
        if key == SAVE + self._session.match.id:
            self._page.act(self._session.follow_other_tab)
        elif key.startswith(SETTING):
            self._page.act(self._session.settings.reload)
