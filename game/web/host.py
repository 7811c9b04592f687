"""The page that embeds the game: its orders, and our reports to it."""

from js import window
from pyodide.ffi import jsnull

from game.play import embed
from game.web.dom import Event, listen, plain
from game.web.page import Page


class Host:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._reported = self._position()
        self._post(embed.report(page.session, "ready"))
        page.watchers.append(self._report_changes)
        listen(window, "message", self._receive)
        listen(window, "early-message", lambda event: self._obey(event.detail))

    def _position(self) -> object:
        match = self._page.session.match
        return match.id, match.history.cursor, match.history.position

    def _report_changes(self) -> None:
        if self._position() != self._reported:
            self._reported = self._position()
            for report in embed.reports_of_change(self._page.session):
                self._post(report)

    def _post(self, report: dict[str, object]) -> None:
        window.parent.postMessage(plain(report), "*")

    def _receive(self, event: Event) -> None:
        if event.source == window.parent:
            self._obey(event.data)

    def _obey(self, data: object) -> None:
        fields = {name: getattr(data, name, None) for name in ("type", "game", "deal")}
        order = {name: value for name, value in fields.items() if value is not jsnull}
        self._page.act(lambda: embed.obey(self._page.session, order))
