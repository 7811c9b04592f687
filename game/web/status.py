"""The one live region. A screen reader ignores it behind a modal dialog, so it moves into one."""

from game.play.wording.phrases import Message
from game.web.dom import Element, by_id


class Status:
    def __init__(self) -> None:
        self._region, self._home = by_id("status"), by_id("status-home")
        self._text, self._spoken = by_id("status-text"), by_id("status-spoken")
        self._note = by_id("note")
        self._from_the_table = Message("")
        self._is_padded = False

    def follow(self, message: Message) -> None:
        if message is not self._from_the_table:
            self._from_the_table = message
            self._note.textContent = ""
            self.say(*message)

    def say(self, text: str, spoken: str = "") -> None:
        # Screen readers skip a message that has not changed, so every other one ends in a space.
        self._is_padded = not self._is_padded
        padding = "\N{NO-BREAK SPACE}" * (self._is_padded and bool(text))
        self._text.textContent = text
        self._spoken.textContent = f" {spoken}{padding}" if spoken else padding

    def move_into(self, dialog: Element) -> None:
        self.say("")
        dialog.append(self._region)

    def move_home(self) -> None:
        self.say(*self._from_the_table)
        self._home.append(self._region)
