"""Animation. The real cards change at once; what flies is a copy that takes no input."""

from random import choice, uniform

from js import window

from game.play import motion
from game.play.table import Table
from game.play.view.cards import FACE
from game.rules.base import Rules
from game.rules.deck import ORDERED_DECK, Card
from game.rules.position import FOUNDATION, STOCK, WASTE, Place, Position
from game.web.board import Board, Box, box_of
from game.web.dom import Element, by_id, listen, plain

FLIGHT_MS = 220  # as in effects.css
THROWN_CARDS = 36


class Effects:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._layer, self._celebration = by_id("effects"), by_id("celebration")
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._match_id: str | None = None
        self._position: Position | None = None
        for layer in (self._layer, self._celebration):
            listen(layer, "animationend", lambda event: event.target.closest(".card").remove())
        for kind in ("pointerdown", "keydown"):
            listen(window, kind, lambda _: self._celebration.replaceChildren(), capture=True)

    def follow(self, table: Table) -> None:
        before, after = self._position, table.shown.position
        is_same_match = self._match_id == table.match.id
        self._match_id, self._position = table.match.id, after
        if before is None or before == after or self._reduced_motion.matches:
            return
        self._celebration.replaceChildren()
        if not is_same_match:
            self._layer.replaceChildren()
            self._deal(table.rules)
            return
        self._fly(motion.flights(table.rules, before, after), before.card_at(WASTE))
        for slot in motion.turned_slots(table.rules, before, after):
            self._animate(slot, {"scale": ["0.05 1", "1"]})
        if table.match.is_won and not table.replay:
            self._celebration.innerHTML = "".join(_thrown() for _ in range(THROWN_CARDS))

    def slide_back(self, part: Element, across: float, down: float) -> None:
        if not self._reduced_motion.matches:
            part.animate(plain({"translate": [f"{across}px {down}px", "0 0"]}), _timing())

    def _deal(self, rules: Rules) -> None:
        stock = self._board.box(STOCK)
        for slot, box in [(slot, self._board.box(slot)) for slot in rules.layout.slots]:
            away = f"{stock.x - box.x}px {stock.y - box.y}px"
            self._animate(slot, {"translate": [away, "0 0"], "opacity": [0, 1, 1]}, slot * 9)

    def _fly(self, flights: list[motion.Flight], old_waste: Card | None) -> None:
        layer, copies = box_of(self._layer), []
        for card, source, target in flights:
            end = self._board.box(target).moved(-layer.x, -layer.y)
            start = self._start_of(source).moved(-layer.x, -layer.y)
            copies.append(_copy(card, _manner(source, target), start, end))
            # The real card stays out of sight until its copy lands.
            if target is WASTE and old_waste:
                copies.append(_copy(old_waste, "resting", end, end))
            elif target not in (STOCK, FOUNDATION):
                self._animate(target, {"opacity": [0, 0.01]})  # not 0 to 0; see `rest`
        self._layer.insertAdjacentHTML("beforeend", "".join(copies))

    def _start_of(self, place: Place) -> Box:
        """A dropped card flies on from where it was let go."""
        return box_of(self._board.face(place))

    def _animate(self, place: Place, frames: dict[str, object], delay: int = 0) -> None:
        self._board.face(place).animate(plain(frames), _timing(delay))


def _timing(delay: int = 0) -> object:
    return plain({"duration": FLIGHT_MS, "delay": delay, "easing": "ease-out", "fill": "backwards"})


def _manner(source: Place, target: Place) -> str:
    if target is FOUNDATION:
        return "leaving"
    turning = "turning-up" if source is STOCK else "turning-down" if target is STOCK else ""
    return f"flying {turning}"


def _copy(card: Card, manner: str, start: Box, end: Box) -> str:
    width, height = end.width or 1, end.height or 1  # a hidden frame has no size
    return _card(
        card,
        manner,
        f"--card-width:{width}px;--card-ratio:{height / width};"
        f"--from:translate({start.x}px,{start.y}px) "
        f"scale({start.width / width},{start.height / height});"
        f"--to:translate({end.x}px,{end.y}px)",
    )


def _thrown() -> str:
    return _card(
        choice(ORDERED_DECK),
        "thrown",
        f"--card-width:clamp(36px,8vmin,72px);--across:{uniform(-62, 62):.0f}vw;"
        f"--peak:{uniform(2, 45):.0f}vh;--spin:{uniform(-540, 540):.0f}deg;"
        f"--delay:{uniform(0.1, 1.5):.2f}s",
    )


def _card(card: Card, manner: str, style: str) -> str:
    return f'<span class="card {manner}" data-face="{card.code}" style="{style}">{FACE}</span>'
