"""What every dialog can do."""

from typing import NamedTuple

from game.deals.deal import Deal, Origin
from game.play.change import Change, Work
from game.play.game import Game
from game.rules.games import GAMES
from game.session.session import Session
from game.text import labels
from game.view.attributes import View


class Leave(NamedTuple):
    """Close every dialog, and do this at the table."""

    action: Change | Work


class Download(NamedTuple):
    name: str
    text: str
    news: str


Reply = Change | Leave | Download


class Dialog:
    most_file_bytes = 0

    def __init__(self, name: str, session: Session, topic: str | None) -> None:
        self.name = name
        self.session = session
        self.topic = topic
        self.game_name = session.game.rules.name  # in a dialog with a choice of game
        self.focus: str | None = None  # the id of an element that should take the focus, once
        self.begin()

    def begin(self) -> None:
        """It has just been opened."""

    def view(self) -> View:
        return {}

    def standing_text(self) -> str:
        return ""

    @property
    def awaits(self) -> Game | None:
        """A deal whose verdict it would show."""
        return None

    def press(self, action: str, value: str) -> Reply:
        """A button with `data-action` was pressed."""
        return Change()

    def choose(self, name: str, value: str) -> Reply:
        """A field has a new value. A switch gives "on" or "off"."""
        if name == "game":
            self.game_name = value
        return Change()

    def read_file(self, data: bytes) -> Reply:
        """Up to one byte past `most_file_bytes`, so that a huge file can be refused at once."""
        return Change()

    def key(self, key: str) -> Reply | None:
        """None if the key is not this dialog's."""
        return None

    def game_choice(self) -> View:
        return {f"{self.name}-game-{name}": {"checked": name == self.game_name} for name in GAMES}


def deal_label(deal: Deal) -> str:
    """Its number, and its level or day if it has one."""
    is_chosen = deal.origin is Origin.CHOSEN
    return labels.dotted(
        labels.deal_name(deal.number), "" if is_chosen else labels.origin(deal.origin, deal.day)
    )
