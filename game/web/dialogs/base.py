"""What every dialog can do."""

from collections.abc import Callable

from game.web import dom
from game.web.page import Page


class Dialog:
    def __init__(self, name: str, page: Page, close: Callable[[], None]) -> None:
        self.element = dom.by_id(f"{name}-dialog")
        self.page = page
        self.session = page.session
        self.say = page.status.say
        self._close = close

    def begin(self, topic: str | None) -> None:
        """The dialog has just been opened."""
        self.fill()

    def fill(self) -> None:
        """Shows what is true now."""

    def changed(self, field: dom.Element) -> None:
        self.fill()

    def act(self, action: str, value: str) -> None:
        """A button with `data-action` was pressed."""

    def close_and(self, change: Callable[[], None]) -> None:
        self._close()
        self.page.act(change)


class GameDialog(Dialog):
    """Has a choice of game, which starts at the one on the table."""

    def begin(self, topic: str | None) -> None:
        self.choose_game(self.session.match.game)
        self.fill()

    @property
    def game(self) -> str:
        return str(self.element.querySelector(".segments :checked").value)

    def choose_game(self, game: str) -> None:
        self.element.querySelector(f".segments [value={game}]").checked = True
