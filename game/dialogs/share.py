"""Text for the player to take elsewhere: a deal, a result, a day, or the steps of a solution."""

from datetime import date

from game.dialogs.base import Dialog
from game.play.replay import Solution
from game.records.statistics import day_streak
from game.rules.notation import position_text
from game.session.today import stones_by_task
from game.share import texts
from game.view.attributes import View, shown_if

FEWEST_ROWS, MOST_ROWS = 4, 12


class ShareDialog(Dialog):
    """Its topic is "result", "steps", "day:" and a date, or none for the deal."""

    def begin(self) -> None:
        _, _, day = (self.topic or "").partition("day:")
        self._day = date.fromisoformat(day) if day else None

    def view(self) -> View:
        session, is_list = self.session, self.topic == "steps"
        has_deal = session.site or session.game.deal.number or self.topic != "result"
        has_deal = has_deal and not session.game.deal.step  # each ascent has other cards
        text = self._text()
        rows = min(max(text.count("\n") + 1, FEWEST_ROWS), MOST_ROWS)
        return {
            "share-text": {"value": text, "rows": str(MOST_ROWS if is_list else rows)},
            "share-for-friend": shown_if(not is_list),
            "share-spoils-nothing": shown_if(has_deal and not is_list and not self._day),
            "share-picture": shown_if(not is_list),
            "share-embed": shown_if(not self.topic),
            "share-steps": shown_if(is_list),
        }

    def _text(self) -> str:
        session, game, table = self.session, self.session.game, self.session.table
        if day := self._day:
            streak = day_streak(session.cairn.counts, session.today) if day == session.today else 0
            return texts.day_text(day, stones_by_task(session, day), streak, session.site)
        if self.topic == "steps" and isinstance(table.replay, Solution):
            return table.replay.as_list()
        if game.deal.step:
            return texts.ascent_text(game, session.ascents.of(game.rules.name), session.site)
        if self.topic == "result":
            return texts.result_text(game, sum(session.ledger.stones(game).values()), session.site)
        if not table.replay or table.shown.is_same_deal(game.history):
            return texts.deal_text(game.rules, game.deal, session.site)
        if table.replay.deal:
            return texts.deal_text(table.shown.rules, table.replay.deal, session.site)
        return position_text(table.shown.positions[0], table.replay.unknown)
