"""Answers the taps and drops that static/boot/pointer.js has aimed. It names places as text."""

from js import cairnBoot

from game.play import gestures
from game.play.change import Change
from game.rules.position import place_named
from game.web import dom
from game.web.page import Page


class Referee:
    def __init__(self, page: Page) -> None:
        self._page = page
        cairnBoot.takePointer(
            dom.callback(self._tap), dom.callback(self._drop), dom.callback(self._drops_from)
        )
        page.watchers.append(self._cancel_drag_if_interrupted)

    def _tap(self, place: str) -> bool:
        return self._show(self._page.session.table.tap(place_named(place)))

    def _drop(self, source: str, target: str | None) -> bool:
        landing = place_named(target) if target else None
        return self._show(self._page.session.table.drop(place_named(source), landing))

    def _show(self, change: Change) -> bool:
        """Shows a change. Returns whether cards moved."""
        self._page.act(change)
        return bool(change.transition)

    def _drops_from(self, name: str) -> object:
        table, source = self._page.session.table, place_named(name)
        position = table.shown.position
        is_only_shown = table.replay and not table.replay.takes_moves
        if is_only_shown or not table.rules.is_available(position, source):
            return None
        drops = gestures.drops_from(table.rules, position, source, sums=table.is_on("sums"))
        return dom.plain({kind: [*map(str, places)] for kind, places in drops._asdict().items()})

    def _cancel_drag_if_interrupted(self, change: Change) -> None:
        if change.transition or self._page.dialog:
            cairnBoot.cancelDrag()
