"""Keeps this tab true to the table and to other tabs: its address, and what they store."""

from contextlib import suppress

from js import history, location, window
from pyodide.ffi import JsException

from game.play.change import Change, Transition
from game.records.results import RESULT
from game.records.saves import SAVE
from game.records.settings import SETTING
from game.session.choosing import follow_other_tab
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
        listen(window, "pageshow", lambda _: page.act(follow_other_tab(page.session)))

    def _follow(self, change: Change) -> None:
        if change.transition is Transition.FORWARD:
            if change.is_played and self._session.game.is_won:
                run(ask_to_persist())  # not sooner, since Firefox asks the player
        elif (query := self._session.query) != self._address:
            self._address = query
            with suppress(JsException):  # some browsers refuse for a file
                history.replaceState(None, "", location.pathname + query + location.hash)

    def _follow_storage(self, event: Event) -> None:
        session = self._session
        key = str(event.key).removeprefix(session.store.prefix)
        if key == SAVE + session.game.id:
            self._page.act(follow_other_tab(session))
        elif key.startswith(RESULT):
            session.results.refresh(key.removeprefix(RESULT))
        elif key.startswith(SETTING):
            session.settings.reload()
            self._page.act(Change())
