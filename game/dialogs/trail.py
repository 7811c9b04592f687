"""The trail of cairns, and the picker of the scenes and card backs that they open."""

from game.dialogs.base import Dialog, Reply
from game.play.change import Change
from game.records.settings import IN_LINKS
from game.records.trail import REWARDS, Design, Trail, trail_at
from game.text import coaching, results
from game.text import trail as words
from game.view.attributes import Node, View, filled_to, present, shown_if
from game.view.cairn import cairn_picture
from game.view.trail import trail_view

PICKED = ("scene", "back")


class TrailDialog(Dialog):
    def begin(self) -> None:
        self.task = self.session.reading
        if self.topic == "designs":
            self.focus = f"scene-{self.session.settings['scene']}"

    def standing_text(self) -> str:
        return "" if self.session.reading.is_done else coaching.CHECKING()

    def view(self) -> View:
        total = self._total()
        trail = trail_at(total)
        finished = words.CAIRNS_FINISHED(trail.finished) if trail.finished else words.FIRST_CAIRN()
        is_counted = shown_if(self.session.reading.is_done)
        return {
            **trail_view(trail.finished),
            "trail-count": is_counted,
            "trail-total": {"text": results.STONES(total)},
            "trail-finished": {"text": finished},
            "trail-cairn": {"children": cairn_picture(trail)},
            **_progress(trail),
            **{f"trail-{name}s": {"children": self._tiles(name, trail)} for name in PICKED},
        }

    def choose(self, name: str, value: str) -> Reply:
        if trail_at(self._total()).has_opened(Design(name, value)):
            self.session.settings.choose(name, value)
        return Change()

    def _total(self) -> int:
        return self.session.cairn.total if self.session.reading.is_done else 0

    def _tiles(self, setting: str, trail: Trail) -> list[Node]:
        chosen = self.session.settings[setting]
        return [_tile(Design(setting, name), trail, name == chosen) for name in IN_LINKS[setting]]


def _progress(trail: Trail) -> View:
    """The cairn that is being built, and what it opens."""
    reward = trail.next_reward
    opens = words.OPENS[reward.setting](name=words.NAMES[reward.name]()) if reward else None
    return {
        "trail-number": {"text": words.CAIRN_NUMBER(number=trail.finished + 1)},
        "trail-to-go": {"text": words.STONES_TO_GO(trail.size - trail.stones)},
        "trail-bar": filled_to(trail.stones / trail.size),
        "trail-opens": {"text": opens or words.ALL_OPEN()},
        "trail-reward": shown_if(reward) | {"children": [_thumbnail(reward)] if reward else []},
    }


def _tile(design: Design, trail: Trail, is_chosen: bool) -> Node:
    is_locked = not (trail.has_opened(design) or is_chosen)  # a link may choose any
    radio = {
        "type": "radio",
        "id": f"{design.setting}-{design.name}",
        "name": design.setting,
        "value": design.name,
        "checked": is_chosen,
        "disabled": present(is_locked),
    }
    name = words.NAMES[design.name]()
    parts = [("input", radio), _thumbnail(design), ("span", {"text": name})]
    if is_locked:
        is_next = design == trail.next_reward
        when = (
            words.COMES_NEXT() if is_next else words.CAIRN_NUMBER(number=REWARDS.index(design) + 1)
        )
        parts.append(("span", {"class": "unseen", "text": words.LOCKED()}))
        parts.append(("span", {"class": "badge reward" if is_next else "badge", "text": when}))
    return "label", {"class": "tile", "children": parts}


def _thumbnail(design: Design) -> Node:
    if design.setting == "back":
        card = {"class": "card", "data-shows": "back", "data-back": design.name}
        return "span", {**card, "children": [("span", {"class": "face"})]}
    scenes = ("mountains", "dunes") if design.name == "own" else (design.name,)
    halves = [("i", {"data-scene": name}) for name in scenes]
    return "span", {"class": "thumbnail", "children": halves}
