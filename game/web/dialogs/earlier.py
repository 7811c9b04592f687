"""The games that were replaced by others, and can be got back."""

from datetime import date

from game.play.records.saves import Summary
from game.play.wording import labels
from game.rules.games import GAMES
from game.web import dom
from game.web.dialogs.base import Dialog


class EarlierDialog(Dialog):
    def fill(self) -> None:
        summaries = self.session.saves.summaries()
        summaries.pop(self.session.match.id, None)
        buttons = [_button(identity, summary) for identity, summary in summaries.items()]
        dom.by_id("earlier-games").replaceChildren(*buttons)
        dom.by_id("earlier-none").hidden = bool(buttons)

    def act(self, action: str, value: str) -> None:
        self.close_and(lambda: self.session.reopen(value))


def _button(identity: str, summary: Summary) -> dom.Element:
    day = date.fromtimestamp(summary.saved_at / 1000)
    progress = labels.progress(summary.moves, won=summary.is_won, day=day)
    lines = [
        dom.create("b", labels.game_and_deal(GAMES[summary.game].title, summary.deal)),
        dom.create("span", progress, {"class": "quiet"}),
    ]
    attributes = {"type": "button", "data-action": "reopen", "data-value": identity}
    return dom.create("button", "", attributes, lines)
