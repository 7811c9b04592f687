"""Writes down Today's view for the coming days, for static/boot/early/today.js to paint."""

from collections.abc import Callable, Iterator
from datetime import timedelta

from game.play.change import Task
from game.records.early import EARLY
from game.records.store import CACHE
from game.session.session import Session
from game.text.language import language
from game.view.attributes import View
from game.view.today import count_view

TODAY = "today"
DAYS_WRITTEN = 7


class TodayAhead:
    """Stores the views, and removes them when outdated. `stamp` names the release and language."""

    def __init__(self, session: Session, stamp: Callable[[], str]) -> None:
        self._session = session
        self._stamp = stamp
        self._subject: object = None
        self.task: Task | None = None  # writes the record, between inputs

    def follow(self) -> None:
        """Removes the stored views if a change may have outdated them, and plans new ones."""
        session, subject = self._session, self._current_subject()
        if subject and subject == self._subject:
            return
        session.store.remove(CACHE + TODAY)
        # A page may have many frames, whose records would crowd the storage.
        is_wanted = subject and not session.link.is_only and session.frame_link is None
        self._subject, self.task = subject, Task(self._write()) if is_wanted else None

    def _current_subject(self) -> object:
        """What the views depend on, or None until the records are read."""
        session, day = self._session, self._session.game.deal.day
        if not session.reading.is_done:
            return None
        stones = session.cairn.total, session.cairn.stones_on(day) if day else {}
        return session.reading, stones, session.today, language.formats

    def _write(self) -> Iterator[None]:
        from game.dialogs.today import TodayDialog  # kept out of the start

        session, stamp, days = self._session, self._stamp(), {}
        for day in [session.today + timedelta(ahead) for ahead in range(DAYS_WRITTEN)]:
            yield
            view: View = {}
            for part in TodayDialog(TODAY, session, str(day)).parts(day):
                view |= part
                yield
            days[str(day)] = {"dialog": view, "count": count_view(session, day)}
        if not session.store.keys(EARLY):  # moves that are still to be replayed may be a win
            yield
            session.store.write_cache(TODAY, {"stamp": stamp, "days": days})
