"""Keeps a reload true to the table: its address, the snapshot that it paints, and other tabs."""

from asyncio import ensure_future
from contextlib import suppress

from js import history, location, window
from pyodide.ffi import JsException

from game.play.records.saves import SAVE
from game.play.records.settings import SETTING
from game.play.view.snapshot import SNAPSHOT, is_at_rest, snapshot
from game.web import boot
from game.web.dom import Event, listen
from game.web.page import Page
from game.web.storage import ask_to_persist


class NextVisit:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.session
        self._address: str | None = None
        self._persisting: object = None
        page.watchers.append(self._prepare)
        if not boot.IS_FRAMED:
            listen(window, "storage", self._follow_other_tab)

    def _prepare(self) -> None:
        session, match = self._session, self._session.match
        if not boot.IS_FRAMED:
            self._show_address(session.link.query_for(match.game, keep_deal=session.shows_the_link))
            if match.history.cursor and not self._persisting:  # now there is something to keep
                self._persisting = ensure_future(ask_to_persist())
        if is_at_rest(session.table) and session.saves.current_id(match.game) == match.id:
            picture = snapshot(self._page.view, session.greeting(match), boot.linked_deal())
            session.store.write_cache(SNAPSHOT + match.game, picture)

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
