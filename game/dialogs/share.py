"""Text for the player to take elsewhere: a deal, a result, or the steps of a solution."""

from game.dialogs.base import Dialog
from game.play.replay import Solution
from game.rules.notation import position_text
from game.share import texts
from game.view.attributes import View, shown_if


class ShareDialog(Dialog):
    def view(self) -> View:
        session, is_list = self.session, self.topic == "steps"
        has_deal = session.site or session.game.deal.number or self.topic != "result"
        return {
            "share-text": {"value": self._text(), "rows": "12" if is_list else "4"},
            "share-for-friend": shown_if(not is_list),
            "share-spoils-nothing": shown_if(has_deal and not is_list),
            "share-picture": shown_if(not is_list),
            "share-embed": shown_if(not self.topic),
            "share-steps": shown_if(is_list),
        }

    def _text(self) -> str:
        session, game, table = self.session, self.session.game, self.session.table
        if self.topic == "steps" and isinstance(table.replay, Solution):
            return table.replay.as_list()
        if self.topic == "result":
            return texts.result_text(game, sum(session.ledger.stones(game).values()), session.site)
        if not table.replay or table.shown.is_same_deal(game.history):
            return texts.deal_text(game.rules, game.deal, session.site)
        if table.replay.deal:
            return texts.deal_text(table.shown.rules, table.replay.deal, session.site)
        return position_text(table.shown.positions[0], table.replay.unknown)
