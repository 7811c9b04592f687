"""The guides: one for each game, and the questions. Its tabs need no code."""

from game.view.attributes import View
from game.view.dialogs.base import Dialog


class GuideDialog(Dialog):
    def begin(self) -> None:
        """A topic is a heading among the questions."""
        self.focus = self.topic and f"guide-{self.topic}"

    def view(self) -> View:
        tab = "questions" if self.topic else self.session.table.shown.rules.name
        return {f"guide-game-{tab}": {"checked": True}}
