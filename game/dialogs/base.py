"""What every dialog can do."""

from typing import NamedTuple

from game.play.change import Change, Task, Work
from game.rules import GAMES
from game.session.session import Session
from game.view.attributes import View


class Leave(NamedTuple):
    """A dialog's reply that closes every dialog, and does an action at the table."""

    action: Change | Work


Reply = Change | Work | Leave


class Dialog:
    most_file_bytes = 0
    is_as_adopted = False  # the boot script opened it, and nothing has been pressed since
    task: Task | None = None  # a search to run between inputs while it is open

    def __init__(self, name: str, session: Session, topic: str | None) -> None:
        self.name = name
        self.session = session
        self.topic = topic  # the `data-topic` of the button that opened it
        self.game_name = session.game.rules.name  # in a dialog with a choice of game
        self.focus: str | None = None  # the id of an element that should take the focus, once
        self.begin()

    def begin(self) -> None:
        """Sets up the dialog's own state, just after it is opened."""

    def view(self) -> View:
        return {}

    def standing_text(self) -> str:
        """The status line's lasting text, as opposed to the message of one action."""
        return ""

    def press(self, action: str, value: str) -> Reply:
        """Handles a press of a button with `data-action`."""
        return Change()

    def choose(self, name: str, value: str) -> Reply:
        """Handles a field's new value. A switch gives "on" or "off"."""
        if name == "game":
            self.game_name = value
        return Change()

    def read_file(self, data: bytes) -> Reply:
        """Handles a chosen file. One that is too big is cut off a byte past `most_file_bytes`."""
        return Change()

    def key(self, key: str) -> Reply | None:
        """Handles a key, or returns None if the dialog has no use for it."""
        return None

    def game_choice(self) -> View:
        return {f"{self.name}-game-{name}": {"checked": name == self.game_name} for name in GAMES}
