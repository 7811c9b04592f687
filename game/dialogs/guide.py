"""The guides: one for each game, and the questions. Its tabs need no code."""

from game.dialogs.base import Dialog, Reply
from game.play.change import Change
from game.view.attributes import View


class GuideDialog(Dialog):
    def begin(self) -> None:
        """A topic is a heading among the questions."""
        self.focus = self.topic and f"guide-{self.topic}"
        self._tab = "questions" if self.topic else self.session.table.shown.rules.name

    def view(self) -> View:
        return {f"guide-game-{self._tab}": {"checked": True}}

    def choose(self, name: str, value: str) -> Reply:
        """Kept for when the guide comes back from under another dialog."""
        self._tab = value
        return Change()
