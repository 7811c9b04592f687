"""The guides: one for each game, and the questions. Its tabs need no code."""

from game.dialogs.base import Dialog, Reply
from game.play.change import Change
from game.rules import CLEAR, GAMES
from game.rules.deck import ORDERED_DECK
from game.text import guide
from game.view.attributes import View, shown_if


class GuideDialog(Dialog):
    def begin(self) -> None:
        """With a topic, it opens the Questions tab at that heading."""
        self.focus = self.topic and f"guide-{self.topic}"
        self._tab = "questions" if self.topic else self.session.table.shown.rules.name

    def view(self) -> View:
        """The game on the table is described as it stands, and the other as a Classic deal."""
        view: View = {f"guide-game-{self._tab}": {"checked": True}}
        shown = self.session.table.shown
        for name, classic in GAMES.items():
            rules, position, goal = classic, classic.start(ORDERED_DECK), CLEAR
            if name == shown.rules.name:
                rules, position, goal = shown.rules, shown.position, shown.goal
            scoring = guide.scoring(rules, position, goal)
            view[f"guide-{name}-scoring"] = shown_if(scoring) | {"text": scoring}
            view[f"guide-{name}-goal"] = shown_if(goal != CLEAR) | {"text": guide.OWN_GOAL()}
        return view

    def choose(self, name: str, value: str) -> Reply:
        """Remembers the tab, for when another dialog opens over the guide and closes."""
        self._tab = value
        return Change()
