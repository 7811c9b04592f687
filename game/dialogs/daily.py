"""The calendar of daily deals, with the cairn that the month's stones build."""

from calendar import Calendar
from datetime import date, timedelta

from game.deals.dealer import daily_deal
from game.dialogs.base import Dialog, Leave, Reply
from game.play.change import Change, announce
from game.records.statistics import day_streak, days_won
from game.rules import GAMES
from game.session.commands import open_puzzle
from game.text import results
from game.text.language import language
from game.view.attributes import (
    Attributes,
    Node,
    View,
    button,
    enabled_if,
    present,
    stone_tile,
)

LAYER_THRESHOLDS = (1, 3, 6, 10, 16, 24, 34, 48)  # stones that each layer of the cairn needs


class DailyDialog(Dialog):
    def begin(self) -> None:
        self._month_start = self.session.today.replace(day=1)

    def view(self) -> View:
        formats, today, stored = language.formats, self.session.today, self.session.results
        calendar = Calendar(formats.first_weekday() - 1)  # which counts Monday as 0, not 1
        weeks = calendar.monthdatescalendar(self._month_start.year, self._month_start.month)
        days = [day for week in weeks for day in week if day.month == self._month_start.month]
        won = days_won(stored.under(GAMES[self.game_name]))
        stones = [won[day] for day in days if day in won]
        streak = day_streak(days_won(stored.by_id.values()), today)  # of either game
        buttons = [self._day(day, won.get(day, 0)) for day in days]
        missing = next(
            (least - sum(stones) for least in LAYER_THRESHOLDS if least > sum(stones)), 0
        )
        first_week = weeks[0]
        buttons[0][1]["style"] = f"grid-column-start:{first_week.index(self._month_start) + 1}"
        is_solved = self.session.puzzles.of_day(today).solved
        layers = [
            ("i", {"data-built": present(sum(stones) >= least), "style": f"--layer:{layer}"})
            for layer, least in enumerate(LAYER_THRESHOLDS)
        ]
        return self.game_choice() | {
            "daily-month": {"text": formats.month(self._month_start)},
            "daily-next": enabled_if(today not in days),
            "daily-week": {
                "children": [("span", {"text": formats.weekday(day)}) for day in first_week]
            },
            "daily-days": {"children": buttons},
            "daily-cairn": {"children": layers},
            "daily-stones": {"text": results.STONES(sum(stones))},
            "daily-target": {
                "text": results.TO_NEXT_LAYER(missing) if missing else results.CAIRN_BUILT()
            },
            "daily-play": {
                "text": (results.TODAYS_WIN if today in won else results.TODAYS_DEAL)(),
                "class": None if today in won else "primary",
            },
            "daily-puzzle": {"class": "primary" if today in won and not is_solved else None},
            "daily-streak": {"text": results.DAYS_IN_A_ROW(streak) if streak else ""},
        }

    def press(self, action: str, value: str) -> Reply:
        today, name = self.session.today, self.game_name
        if action == "play":
            deal = daily_deal(name, date.fromisoformat(value) if value else today)
            return Leave(self.session.open_deal(GAMES[name], deal))
        if action == "puzzle":
            return Leave(open_puzzle(self.session, name, "today"))
        if action == "month":
            # Any day of the next month, or of the previous one.
            within_month = self._month_start + timedelta(31 if value == "1" else -1)
            self._month_start = min(within_month, today).replace(day=1)
            return announce(spoken=language.formats.month(self._month_start))
        return Change()

    def _day(self, day: date, stones: int) -> Node:
        name, today = language.formats.day(day), self.session.today
        has_puzzle = self.session.puzzles.of_day(day).solved
        if stones:
            name = results.DAY_WON(day=name, stones=results.STONES(stones))
        attributes: Attributes = {
            "data-puzzle": present(has_puzzle),
            "aria-label": results.DAY_WITH_PUZZLE(day=name) if has_puzzle else name,
            "aria-current": "date" if day == today else None,
            "disabled": present(day > today),
        }
        return button("play", day.isoformat(), stone_tile(day.day, stones) | attributes)
