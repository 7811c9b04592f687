"""The games that were replaced by others, and can be got back."""

from datetime import date

from game.dialogs.base import Dialog, Leave, Reply, deal_label
from game.records.saves import Summary
from game.session.choosing import reopen
from game.text import labels
from game.text.language import language
from game.view.attributes import Node, View, button, shown_if


class EarlierDialog(Dialog):
    def begin(self) -> None:
        self._rows = [
            _row(identity, saved)
            for identity, saved in self.session.saves.summaries().items()
            if identity != self.session.game.id and not saved.is_disposable
        ]

    def view(self) -> View:
        return {"earlier-games": {"children": self._rows}, "earlier-none": shown_if(not self._rows)}

    def press(self, action: str, value: str) -> Reply:
        return Leave(reopen(self.session, value))


def _row(identity: str, saved: Summary) -> Node:
    name = (labels.title(saved.rules), deal_label(saved.deal))
    progress = (
        (labels.WON_IN if saved.is_won else labels.MOVES)(saved.moves),
        labels.house_rules(saved.rules),
        language.formats.day(date.fromtimestamp(saved.saved_at / 1000)),
    )
    lines = [
        ("b", {"text": labels.dotted(*name)}),
        ("span", {"text": labels.dotted(*progress), "class": "quiet"}),
    ]
    return button("reopen", identity, {"children": lines})
