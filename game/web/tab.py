"""The browser's tab: keeps its address up to date, and follows what other tabs store."""

from contextlib import suppress

from js import history, location, window
from pyodide.ffi import JsException

from game.play.change import Change, Transition
from game.session.sync import follow_other_tab, follow_storage
from game.web.dom import Event, listen, plain, run
from game.web.page import Page
from game.web.storage import ask_to_persist


def own_game_id() -> str | None:
    """The game that this tab showed before it was reloaded."""
    identity = getattr(history.state, "game", None)
    return identity if isinstance(identity, str) else None


class Tab:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.session
        self._remembered: tuple[str, str] | None = None
        page.watchers.append(self._follow)
        listen(window, "storage", self._follow_storage)
        listen(window, "pageshow", lambda _: page.act(follow_other_tab(page.session)))

    def _follow(self, change: Change) -> None:
        game = self._session.game
        if change.transition is Transition.FORWARD and change.is_played and game.is_won:
            run(ask_to_persist())  # not sooner, since Firefox asks the player
        if not change.move or not self._remembered or self._remembered[0] != game.id:
            self._remember(game.id, self._session.query)

    def _remember(self, game_id: str, query: str) -> None:
        """Keeps the game in the tab's history entry, so that a reload opens this tab's own game."""
        if self._remembered != (game_id, query):
            self._remembered, address = (game_id, query), location.pathname + query + location.hash
            with suppress(JsException):  # some browsers refuse for a file
                history.replaceState(plain({"game": game_id}), "", address)

    def _follow_storage(self, event: Event) -> None:
        key = str(event.key).removeprefix(self._session.store.prefix)
        if change := follow_storage(self._session, key):
            self._page.act(change)
