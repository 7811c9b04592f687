"""Text for the player to take elsewhere: a deal, a result, or the steps of a solution."""

from game.dialogs.base import Dialog
from game.play.replay import Solution
from game.records.statistics import stones
from game.session.rewards import win_of
from game.share import texts
from game.view.attributes import View, shown_if


class ShareDialog(Dialog):
    def view(self) -> View:
        session, replay = self.session, self.session.table.replay
        is_list = self.topic == "steps"
        deal = texts.deal_text(session.game, session.site)
        if is_list and isinstance(replay, Solution):
            text = replay.as_list()
        elif self.topic == "result":
            text = texts.result_text(session.game, stones(win_of(session)), session.site)
        else:
            text = deal
        return {
            "share-text": {"value": text, "rows": "12" if is_list else "4"},
            "share-for-friend": shown_if(not is_list),
            "share-spoils-nothing": shown_if(text.endswith(deal)),
            "share-steps": shown_if(is_list),
        }
