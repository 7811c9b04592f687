"""The guides: one for each game, and the questions. Its tabs need no code."""

from game.dialogs.base import Dialog, Reply
from game.play.change import Change
from game.play.history import History
from game.rules import GAMES
from game.rules.deck import ORDERED_DECK
from game.text.goals import wording_of
from game.view.attributes import View, shown_if


class GuideDialog(Dialog):
    def begin(self) -> None:
        """Opens the tab of the game on the table, or Questions at the heading of a topic."""
        self.focus = self.topic and f"guide-{self.topic}"
        self._tab = "questions" if self.topic else self.session.table.shown.rules.name

    def view(self) -> View:
        """Describes the game on the table as it stands, and the other as a Classic deal."""
        view: View = {f"guide-game-{self._tab}": {"checked": True}}
        on_table = self.session.table.shown
        for name, classic in GAMES.items():
            is_shown = name == on_table.rules.name
            game = on_table if is_shown else History(classic, classic.start(ORDERED_DECK))
            wording = wording_of(game.goal)
            scoring, note = wording.guide_scoring(game.rules, game.position), wording.guide_note()
            view[f"guide-{name}-scoring"] = shown_if(scoring) | {"text": scoring}
            view[f"guide-{name}-goal"] = shown_if(note) | {"text": note}
        return view

    def choose(self, name: str, value: str) -> Reply:
        """Remembers the tab, for when another dialog opens over the guide and closes."""
        self._tab = value
        return Change()
