"""Keeps this tab true to the table and to other tabs: its address, and what they store."""

from contextlib import suppress

from js import history, location, window
from pyodide.ffi import JsException

from game.play.change import Change, Transition
from game.web.dom import Event, listen, run
from game.web.page import Page
from game.web.storage import ask_to_persist


class Tab:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.session
        self._address: str | None = None
        page.watchers.append(self._follow)
        listen(window, "storage", self._follow_storage)
        listen(window, "pageshow", lambda _: page.act(page.session.follow_other_tab()))

    def _follow(self, change: Change) -> None:
        if change.transition is Transition.FORWARD:
            if change.is_played and self._session.game.is_won:
                run(ask_to_persist())  # not sooner, since Firefox asks the player
        elif (query := self._session.query) != self._address:
            self._address = query
            with suppress(JsException):  # some browsers refuse for a file
                history.replaceState(None, "", location.pathname + query + location.hash)

    def _follow_storage(self, event: Event) -> None:
        key = str(event.key).removeprefix(self._session.store.prefix)
        if change := self._session.follow_storage(key):
            self._page.act(change)
