"""The trail of cairns, and the picker of the scenes and card backs that they open."""

from game.dialogs.base import Dialog
from game.records.trail import trail_at
from game.view.attributes import View
from game.view.cairn import cairn_picture


class TrailDialog(Dialog):
    def begin(self) -> None:
        self.task = self.session.reading

    def view(self) -> View:
        total = self.session.cairn.total if self.session.reading.is_done else 0
        return {"trail-cairn": {"children": cairn_picture(trail_at(total))}}
