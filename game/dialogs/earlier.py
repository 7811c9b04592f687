"""The games that were replaced by others, and can be got back."""

from collections import Counter

from game.dialogs.base import Dialog, Leave, Reply
from game.play.game import TABLE_NAMES
from game.records.clock import day_of
from game.records.results import result_id
from game.records.saves import Summary
from game.text import labels, results
from game.text.language import language
from game.view.attributes import Node, View, button, shown_if


class EarlierDialog(Dialog):
    def begin(self) -> None:
        session = self.session
        on_tables = {session.game.id, *map(session.saves.current_id, TABLE_NAMES)}
        saves = session.saves.summaries()
        lines = Counter(map(result_id, saves))
        self._rows = [
            self._row(identity, saved, has_parted=lines[result_id(identity)] > 1)
            for identity, saved in saves.items()
            if saved.is_begun and identity not in on_tables and not saved.deal.mode.table
        ]

    def view(self) -> View:
        return {"earlier-games": {"children": self._rows}, "earlier-none": shown_if(not self._rows)}

    def press(self, action: str, value: str) -> Reply:
        return Leave(self.session.reopen(value))

    def _row(self, identity: str, saved: Summary, *, has_parted: bool) -> Node:
        """One game's button. If two copies were played on apart, each shows its own moves."""
        result = None if has_parted else self.session.results.get(identity)
        won_in = (result and result.moves) or (saved.is_won and saved.moves)
        name = (labels.title(saved.rules), saved.deal.label)
        progress = labels.WON_IN(won_in) if won_in else labels.MOVES(saved.moves)
        details = (
            results.SECOND_LINE() if has_parted and identity != result_id(identity) else "",
            labels.house_rules(saved.rules),
            language.formats.day(min(day_of(saved.saved_at), self.session.today)),
        )
        lines = [
            ("span", {"text": labels.dotted(*name)}),
            ("small", {"text": labels.dotted(*details)}),
            ("span", {"text": progress, "class": "badge reward" if won_in else "badge"}),
        ]
        parts = [
            ("span", {"class": "roundel", "data-outline": saved.rules.name}),
            ("span", {"children": lines}),
        ]
        return button("reopen", identity, {"class": "list-row", "children": parts})
