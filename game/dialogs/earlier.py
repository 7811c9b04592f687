"""The games that were replaced by others, and can be got back."""

from datetime import date

from game.dialogs.base import Dialog, Leave, Reply
from game.play.game import TABLE_NAMES
from game.records.result import Result
from game.records.saves import Summary
from game.text import labels
from game.text.language import language
from game.view.attributes import Node, View, button, shown_if


class EarlierDialog(Dialog):
    def begin(self) -> None:
        session = self.session
        on_tables = {session.game.id, *map(session.saves.current_id, TABLE_NAMES)}
        self._rows = [
            _row(identity, saved, session.results.get(identity))
            for identity, saved in session.saves.summaries().items()
            if saved.is_begun and identity not in on_tables and not saved.deal.is_puzzle
        ]

    def view(self) -> View:
        return {"earlier-games": {"children": self._rows}, "earlier-none": shown_if(not self._rows)}

    def press(self, action: str, value: str) -> Reply:
        return Leave(self.session.reopen(value))


def _row(identity: str, saved: Summary, result: Result | None) -> Node:
    won_in = (result and result.moves) or (saved.is_won and saved.moves)
    name = (labels.title(saved.rules), saved.deal.label)
    progress = (
        labels.WON_IN(won_in) if won_in else labels.MOVES(saved.moves),
        labels.house_rules(saved.rules),
        language.formats.day(date.fromtimestamp(saved.saved_at / 1000)),
    )
    lines = [
        ("b", {"text": labels.dotted(*name)}),
        ("span", {"text": labels.dotted(*progress), "class": "quiet"}),
    ]
    return button("reopen", identity, {"children": lines})
