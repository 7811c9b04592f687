"""The snippet that puts the game in another page, with its options and a preview."""

from game.dialogs.base import Dialog, Reply
from game.play.change import announce
from game.share import texts
from game.share.links import game_query
from game.view.attributes import View

# What each switch adds to the link.
OPTIONS = {
    "only": "only=1",
    "sums": "sums=off",
    "show-values": "show-values=on",
    "large-print": "large-print=on",
    "steady-taps": "steady-taps=on",
}
PREVIEW = "preview=1"  # internal: the boot script shows the table, and never starts Python


class EmbedDialog(Dialog):
    def begin(self) -> None:
        self._chosen: set[str] = set()
        self._frame_id = self.session.games.new_id()[:6]

    def view(self) -> View:
        game, page = self.session.game, (self.session.site or "") + self._query()
        options = ["embed=1", *(text for name, text in OPTIONS.items() if name in self._chosen)]
        language = self.session.settings["lang"]
        address = "&".join([page, *options, f"id={self._frame_id}"])
        preview = "&".join([page, *options, PREVIEW, f"lang={language}"])
        return {
            **{f"embed-{name}": {"checked": name in self._chosen} for name in ("deal", *OPTIONS)},
            "embed-text": {"value": texts.snippet(game, address)},
            "embed-preview": {"src": preview},
        }

    def _query(self) -> str:
        """The query of the frame's link. Without the puzzle, it takes the player's own rules."""
        game = self.session.game
        if "deal" in self._chosen:
            return game_query(game.rules, game.deal)
        own_rules = self.session.settings.rules(game.rules.name)
        return game_query(game.deal.chosen_rules(game.rules) or own_rules)

    def choose(self, name: str, value: str) -> Reply:
        self._chosen = self._chosen | {name} if value == "on" else self._chosen - {name}
        # Two different snippets in one page must not share a save.
        self._frame_id = self.session.games.new_id()[:6]
        return announce()  # "Copied." is no longer true
