"""The guides: one for each game, and the questions. Its tabs need no code."""

from game.dialogs.base import Dialog, Reply
from game.play.change import Change
from game.view.attributes import View


class GuideDialog(Dialog):
    def begin(self) -> None:
        """With a topic, it opens the Questions tab at that heading."""
        self.focus = self.topic and f"guide-{self.topic}"
        self._tab = "questions" if self.topic else self.session.table.shown.rules.name

    def view(self) -> View:
        return {f"guide-game-{self._tab}": {"checked": True}}

    def choose(self, name: str, value: str) -> Reply:
        """Remembers the tab, for when another dialog opens over the guide and closes."""
        self._tab = value
        return Change()
