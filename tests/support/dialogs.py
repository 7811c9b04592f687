"""A dialog in use, with no browser."""

from game.dialogs import make_dialog
from game.dialogs.base import Leave
from tests.support.sessions import act


class Opened:
    def __init__(self, session, name, topic=None):
        self.session = session
        self.dialog = make_dialog(name, session, topic)
        self.has_left = False

    def _follow(self, reply):
        self.has_left = isinstance(reply, Leave)
        if reply is None:
            return reply
        return act(self.session, reply.action if self.has_left else reply)

    def press(self, action, value=""):
        return self._follow(self.dialog.press(action, str(value)))

    def choose(self, name, value):
        return self._follow(self.dialog.choose(name, value))

    def key(self, key):
        return self._follow(self.dialog.key(key))

    def read_file(self, data):
        return self._follow(self.dialog.read_file(data))

    def enter(self, cards):
        for card in cards:
            self.press("rank", card.rank)

    @property
    def standing(self):
        return self._settled().standing_text()

    def _settled(self):
        while self.dialog.task and not self.dialog.task.is_done:
            self.dialog.task.run(1)
        return self.dialog

    def __getitem__(self, name):
        return self._settled().view()[name]

    def text(self, name):
        return self[name]["text"]

    def shows(self, name):
        return self[name]["hidden"] is None

    def children(self, name):
        return [attributes for _, attributes in self[name]["children"]]


def texts_in(attributes):
    """The texts of an element and of all within it."""
    own = [attributes["text"]] if "text" in attributes else []
    return own + [text for _, child in attributes.get("children", ()) for text in texts_in(child)]
