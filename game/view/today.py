"""The count on Today's button."""

from datetime import date

from game.session.session import Session
from game.session.today import count_done, stones_by_task
from game.text import today
from game.view.attributes import View, present


def today_view(session: Session) -> View:
    """Today's count. It is empty until the records are read, so the boot script's count stays."""
    if not session.reading.is_done or session.link.is_only:
        return {}
    return count_view(session, session.today)


def count_view(session: Session, day: date) -> View:
    stones = stones_by_task(session, day)
    done, total = count_done(stones), len(stones)
    return {
        "today": {"title": today.DONE_OF(done=done, total=total)},
        "today-count": {"text": f"{done}/{total}", "data-complete": present(done == total)},
    }
