"""What an action did, and actions that take more than a moment."""

from collections.abc import Callable, Generator, Iterator
from enum import Enum, auto
from time import perf_counter
from typing import NamedTuple

from game.rules import Move, Position
from game.text.language import sentences


class Message(NamedTuple):
    shown: str = ""  # a tip, a refusal or a hint
    spoken: str = ""  # added for screen readers: what the eye gets from the table


class Transition(Enum):
    FORWARD = auto()
    BACK = auto()
    DEAL = auto()  # other cards came to the table


class Change(NamedTuple):
    """What an action did. Saving, sound, motion, speech and embed messages all read this."""

    message: Message | None = None  # None leaves the last one on the screen
    transition: Transition | None = None
    before: Position | None = None  # what showed before going forward or back
    move: Move = ()  # if it was a single move forward
    is_played: bool = False  # the player's own game moved, rather than a review or a solution
    is_help: bool = False
    download: tuple[str, str] | None = None  # the name and text of a file for the player
    retell: Callable[[], str] | None = None  # words the message again, if the language changes

    def with_news(self, *news: str) -> "Change":
        """The same change, with these sentences before its message."""
        message = self.message or Message()
        return self._replace(message=message._replace(shown=sentences(*news, message.shown)))


def announce(shown: str = "", spoken: str = "") -> Change:
    return Change(Message(shown, spoken))


# An action that may take long. It yields None wherever it can pause for input, yields a change to
# show its progress, and returns its last change.
Work = Generator[Change | None, None, Change]


class Task:
    """Runs a generator such as `Work` a slice of time at a time."""

    def __init__(self, steps: Iterator[Change | None]) -> None:
        self._steps = steps
        self.is_done = False

    def run(self, seconds: float) -> Change | None:
        """Returns the next change to show, or None if the time ran out first."""
        until = perf_counter() + seconds
        try:
            while (change := next(self._steps)) is None and perf_counter() < until:
                pass
        except StopIteration as end:
            self.is_done, change = True, end.value or Change()
        return change

    def finish(self) -> None:
        """Runs steps that only pause, and show nothing, to their end."""
        self.run(float("inf"))
