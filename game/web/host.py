"""The page that embeds the game: its orders, and our reports to it."""

from js import window
from pyodide.ffi import jsnull

from game.play.change import Change
from game.session.orders import obey
from game.share import embed
from game.web.dom import Event, listen, plain
from game.web.page import Page


class Host:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._frame_id = page.session.link.frame_id
        self._is_ready = False
        page.watchers.append(self.report)
        listen(window, "message", self._receive)

    def report(self, change: Change) -> None:
        """Tells the host page of a change. The first change of a visit is its opening table."""
        table = self._page.session.table
        if self._is_ready:
            reports = list(embed.reports_of(change, table, self._frame_id))
        else:
            reports = [embed.report(table.game, self._frame_id, "ready")]
        for report in reports:
            window.parent.postMessage(plain(report), "*")
        self._is_ready = True

    def _receive(self, event: Event) -> None:
        if event.source == window.parent:
            fields = {name: getattr(event.data, name, None) for name in embed.ORDER_FIELDS}
            order = {name: value for name, value in fields.items() if value is not jsnull}
            self._page.act(obey(self._page.session, order))
