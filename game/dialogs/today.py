"""Today: a day's things to do, the cairn, and the calendar that opens any earlier day."""

from collections.abc import Iterator
from datetime import date, timedelta

from game.deals import challenges
from game.deals.modes import CHALLENGE
from game.dialogs.base import Dialog, Leave, Reply
from game.play.change import Change, announce
from game.records.months import LONGEST_MONTH, days_counted, days_for_badges, month_of
from game.records.statistics import day_streak
from game.records.trail import trail_at
from game.session.today import (
    STONES_PER_TASK,
    TASKS,
    count_done,
    open_own_game,
    open_task,
    stones_by_task,
    tasks_of,
)
from game.text import labels, results, today
from game.text.language import language
from game.view.attributes import (
    Attributes,
    Node,
    View,
    button,
    enabled_if,
    filled_to,
    present,
    shown_if,
    true_or_false,
)
from game.view.cairn import cairn_picture

WEEK = 7


class TodayDialog(Dialog):
    """Shows today, or the day that is its topic. It has no figures until the records are read."""

    def begin(self) -> None:
        self._day = date.fromisoformat(self.topic) if self.topic else self.session.today
        self._month = month_of(self._day)
        self.task = self.session.reading

    def view(self) -> View:
        if self.is_as_adopted and not self.session.reading.is_done:
            return {}  # the boot script may have shown the figures already
        return {
            name: each for part in self.parts(self.session.today) for name, each in part.items()
        }

    def parts(self, now: date) -> Iterator[View]:
        """The view as it is on the day `now`, in parts that are each quick to make."""
        stones = self._stones(self._day)
        yield {"today-dialog": {"data-no-figures": None}}
        yield self._heading(stones, now)
        yield self._tasks(stones)
        yield self._totals(now)
        yield self._calendar(now)
        yield self._badges()

    def press(self, action: str, value: str) -> Reply:
        if action == "play":
            return Leave(open_task(self.session, self._day, value))
        if action == "own-game":
            return Leave(open_own_game(self.session))
        if action == "month":
            # Any day of the next month, or of the previous one.
            within = self._month[0] + timedelta(LONGEST_MONTH if value == "1" else -1)
            self._month = month_of(min(within, self.session.today))
            return announce(spoken=language.formats.month(self._month[0]))
        self._day, self.focus = date.fromisoformat(value), "today-heading"
        return Change()

    def _stones(self, day: date) -> dict[str, int]:
        if self.session.reading.is_done:
            return stones_by_task(self.session, day)
        return dict.fromkeys(tasks_of(day), 0)

    def _heading(self, stones: dict[str, int], now: date) -> View:
        is_done, is_today = all(stones.values()), self._day == now
        progress = today.DONE_OF(done=count_done(stones), total=len(stones))
        earned = today.STONES_OF(earned=sum(stones.values()), most=STONES_PER_TASK * len(stones))
        return {
            "today-date": {"text": language.formats.day(self._day)},
            "today-progress": {"text": progress if self.session.reading.is_done else ""},
            "today-ending": shown_if(is_done),
            "today-ending-title": {
                "text": (today.TODAY_IS_DONE if is_today else today.DAY_IS_DONE)()
            },
            "today-ending-stones": {"text": earned},
            "today-share": {"data-topic": f"day:{self._day}"},
        }

    def _tasks(self, stones: dict[str, int]) -> View:
        is_read = self.session.reading.is_done
        first_to_do = next((task for task in stones if is_read and not stones[task]), None)
        view: View = {}
        for task in TASKS:
            earned = stones.get(task, 0)
            state = today.TASK_DONE(stones=results.STONES(earned)) if earned else today.TASK_TO_DO()
            view[f"today-{task}"] = shown_if(task in stones) | {
                "data-done": present(earned),
                "data-next": present(task == first_to_do),
            }
            view[f"today-{task}-stones"] = {"data-stones": str(earned)}
            view[f"today-{task}-state"] = {"text": state if is_read else ""}
        if CHALLENGE.name in stones:
            rules, deal = challenges.challenge_of(self._day)
            view["today-challenge-game"] = {"text": labels.title(rules)}
            view["today-challenge-note"] = {"text": challenges.sentence(rules, deal)}
        return view

    def _totals(self, now: date) -> View:
        """The streak and the cairn."""
        session = self.session
        if not session.reading.is_done:
            return {"today-streak": shown_if(False), "today-figures": shown_if(False)}
        total, streak = session.cairn.total, day_streak(session.cairn.counts, now)
        trail = trail_at(total)
        return {
            "today-streak": shown_if(True) | {"data-lit": present(streak)},
            "today-days": {"text": str(streak)},
            "today-days-name": {"text": today.DAYS_IN_A_ROW(streak)},
            "today-figures": shown_if(True),
            "today-cairn": {"children": cairn_picture(trail)},
            "today-stones": {"text": str(total)},
            "today-stones-name": {"text": today.STONES_IN_ALL(total)},
            "today-to-go": {"text": today.TO_FINISH_CAIRN(count=trail.size - trail.stones)},
            "today-cairn-bar": filled_to(trail.stones / trail.size),
        }

    def _calendar(self, now: date) -> View:
        formats, first = language.formats, self._month[0]
        blanks = (first.isoweekday() - formats.first_weekday()) % WEEK
        week = [first + timedelta(offset - blanks) for offset in range(WEEK)]
        days = [self._calendar_day(day, now) for day in self._month]
        days[0][1]["style"] = f"{days[0][1]['style']};grid-column-start:{blanks + 1}"
        return {
            "today-month": {"text": formats.month(first)},
            "today-next-month": enabled_if(self._month[-1] < now),
            "today-week": {"children": [("span", {"text": formats.weekday(day)}) for day in week]},
            "today-calendar": {"children": days},
        }

    def _calendar_day(self, day: date, now: date) -> Node:
        stones, name = self._stones(day), language.formats.day(day)
        done = count_done(stones)
        if done:
            name = today.DAY_WITH_COUNT(day=name, done=today.DONE_OF(done=done, total=len(stones)))
        attributes: Attributes = {
            "children": [("span", {"text": str(day.day)})],
            **filled_to(done / len(stones)),
            "data-done": ("all" if done == len(stones) else "some") if done else None,
            "aria-label": name,
            "aria-current": "date" if day == now else None,
            "aria-pressed": true_or_false(day == self._day),
            "disabled": present(day > now),
        }
        return button("day", day, attributes)

    def _badges(self) -> View:
        first, view = self._month[0], View()
        counted = days_counted(self.session.cairn, first) if self.session.reading.is_done else 0
        for badge, needed in days_for_badges(first).items():
            name, is_earned = today.BADGE_NAMES[badge](), counted >= needed
            spoken = today.BADGE_PROGRESS(badge=name, done=counted, total=needed)
            if is_earned:
                spoken = today.BADGE_EARNED(badge=name, month=language.formats.month(first))
            is_whole_month = needed == len(self._month)
            view[f"today-{badge}"] = {
                "aria-label": spoken if self.session.reading.is_done else name,
                "data-earned": present(is_earned),
                **filled_to(min(counted / needed, 1)),
            }
            view[f"today-{badge}-days"] = {
                "text": today.EVERY_DAY() if is_whole_month else today.BADGE_DAYS(needed)
            }
        return view
