"""What the table shows of Today: its button's count, and the way on from a daily's win."""

from datetime import date

from game.session import rewards
from game.session.session import Session
from game.session.today import count_done, stones_by_task
from game.text import today
from game.view.attributes import View, present, shown_if


def today_view(session: Session) -> View:
    return _count(session) | _way_on(session)


def _count(session: Session) -> View:
    """Until the records are read, whatever the boot script has shown stays."""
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


def _way_on(session: Session) -> View:
    """The win panel's button, which leads to the next task, or after the last to the ending."""
    step = rewards.after_daily_win(session)
    is_ending = step == rewards.ENDING
    text = ""
    if step:
        text = today.SEE_THE_DAY() if is_ending else today.NEXT_TASK(task=today.task_name(step))
    attributes = {
        "text": text,
        "data-command": "next-today" if step and not is_ending else None,
        "data-opens": "today" if is_ending else None,
        "data-topic": str(session.game.deal.day) if is_ending else None,
    }
    return {"win-other-daily": shown_if(step) | attributes}
