"""What an action did. Saving, sound, motion, speech and embed messages all read this."""

from collections.abc import Generator
from enum import Enum, auto
from typing import NamedTuple

from game.rules.position import Move, Position
from game.text.language import sentences


class Message(NamedTuple):
    shown: str = ""  # a tip, a refusal or a hint
    spoken: str = ""  # added for screen readers: what the eye gets from the table


class Transition(Enum):
    FORWARD = auto()
    BACK = auto()
    DEAL = auto()  # other cards came to the table


class Change(NamedTuple):
    message: Message | None = None  # None leaves the last one standing
    transition: Transition | None = None
    before: Position | None = None  # what showed before going forward or back
    move: Move = ()  # if it was a single move forward
    is_played: bool = False  # the player's own game moved, rather than a review or a solution
    is_help: bool = False

    def with_news(self, *news: str) -> "Change":
        shown, spoken = self.message or Message()
        return self._replace(message=Message(sentences(*news, shown), spoken))


def announce(shown: str = "", spoken: str = "") -> Change:
    return Change(Message(shown, spoken))


# An action that may have to search. It pauses between short steps, so the page never blocks.
Work = Generator[None, None, Change]
