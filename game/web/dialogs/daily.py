"""The calendar of daily deals."""

from datetime import date, timedelta

from game.deals.dealer import daily_deal
from game.play.statistics import days_won
from game.play.view.attributes import present, true_or_absent
from game.play.wording import labels
from game.web import dom
from game.web.dialogs.base import GameDialog


class DailyDialog(GameDialog):
    _first: date  # of the month on show

    def begin(self, topic: str | None) -> None:
        self._first = self._today.replace(day=1)
        super().begin(topic)

    @property
    def _today(self) -> date:
        return self.session.clock().date()

    def fill(self) -> None:
        following = (self._first + timedelta(offset) for offset in range(31))
        days = [day for day in following if day.month == self._first.month]
        won = days_won(self.session.results.of_game(self.game)).intersection(days)
        buttons = [self._button(day, is_won=day in won) for day in days]
        buttons[0].style.gridColumnStart = self._first.isoweekday()
        dom.by_id("daily-days").replaceChildren(*buttons)
        dom.by_id("daily-month").textContent = labels.month(self._first)
        dom.by_id("daily-won").textContent = labels.days_won(len(won))
        is_latest = true_or_absent(self._today in days)
        dom.set_attribute(dom.by_id("daily-next"), "aria-disabled", is_latest)

    def _button(self, day: date, *, is_won: bool) -> dom.Element:
        attributes = {
            "type": "button",
            "data-action": "play",
            "data-value": day.isoformat(),
            "data-won": present(is_won),
            "aria-label": labels.calendar_day(day, won=is_won),
            "aria-current": "date" if day == self._today else None,
            "disabled": present(day > self._today),
        }
        return dom.create("button", str(day.day), attributes)

    def act(self, action: str, value: str) -> None:
        if action == "play":
            game, day = self.game, date.fromisoformat(value) if value else self._today
            self.close_and(lambda: self.session.open_deal(game, daily_deal(game, day)))
        else:
            within_month = self._first + timedelta(31 if value == "1" else -1)
            self._first = min(within_month, self._today).replace(day=1)
            self.fill()
            self.say("", labels.month(self._first))
