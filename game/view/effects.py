"""The animation and the sound of a change. static/boot/motion.js and web/sound.py play them."""

from typing import NamedTuple

from game.measures import measure_of
from game.play.change import Change, Transition
from game.play.table import Table
from game.rules import FOUNDATION, NEXT, STOCK, WASTE, Card, Move, Place, Position, Rules
from game.session.session import Session

PENTATONIC = (392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5)
DRAWING, GOING_BACK = 196.0, 261.6  # pitches, all in hertz
CHIMES = {"row": PENTATONIC[4:6], "peak": PENTATONIC[4:7]}
STONES_LAND = (1.1, 1.6, 2.1)  # seconds after a win
STONE_PITCHES = (261.6, 329.6, 392.0)


class Flight(NamedTuple):
    card: Card
    source: Place
    target: Place


def motion_of(change: Change, table: Table) -> dict[str, object] | None:
    """The argument of `showMotion` in motion.js, or None if no card moves."""
    shown, before = table.shown, change.before
    rules, after = shown.rules, shown.position
    if change.transition is Transition.DEAL:
        return {"isDeal": True}
    if change.transition is None or before is None or before == after:
        return None
    unknown = table.replay.unknown if table.replay else ()
    moments = [[kind, slots, ""] for kind, slots in _cleared(rules, change.move, after).items()]
    if change.move and (gain := measure_of(rules).gain_shown(before, after)):
        moments.append(["points", change.move, gain])

    def code(card: Card | None) -> str | None:
        return card.code if card and card not in unknown else None

    return {
        "flights": [
            (card.code, source, target)
            for card, source, target in flights(rules, before, after)
            if code(card)
        ],
        "oldWaste": code(before.card_at(WASTE)),
        "turned": _turned_slots(rules, before, after),
        "moments": moments,
        "isWin": change.is_played and table.game.is_won,
    }


def tones_of(change: Change, table: Table) -> tuple[float, ...]:
    """The pitches to play, in hertz."""
    shown = table.shown
    if change.transition is None or change.before == shown.position:
        return ()
    if change.transition is not Transition.FORWARD:
        return (GOING_BACK,)
    if shown.is_won:
        return PENTATONIC[2:]
    if not shown.run_length:
        return (DRAWING,)
    climb = PENTATONIC[min(shown.run_length, len(PENTATONIC)) - 1]  # a run climbs the scale
    cleared = _cleared(shown.rules, change.move, shown.position)
    return (climb, *(pitch for kind in cleared for pitch in CHIMES[kind]))


def stone_tones(change: Change, session: Session) -> list[tuple[float, float]]:
    """For each stone that this change earned: its pitch, and the seconds until it lands."""
    if not (change.is_played and session.game.is_won) or session.table.replay:
        return []
    earned = sum(session.ledger.stones(session.game).values())
    return list(zip(STONE_PITCHES, STONES_LAND, strict=True))[:earned]


def flights(rules: Rules, before: Position, after: Position) -> list[Flight]:
    """The cards that changed place. One that is hidden both before and after is left out."""
    slots = [slot for slot in rules.layout.slots if before.tableau[slot] != after.tableau[slot]]
    piles = [pile for pile in (NEXT, WASTE) if pile in rules.piles]
    seen = [
        card
        for now in (before, after)
        for card in now.cards_at((*(s for s in slots if rules.is_face_up(now, s)), *piles))
    ]
    return [
        Flight(card, source, target)
        for card in dict.fromkeys(seen)
        if (source := _place(rules, before, card)) != (target := _place(rules, after, card))
    ]


def _place(rules: Rules, position: Position, card: Card) -> Place:
    if card in position.tableau:
        return position.tableau.index(card)
    if card in position.stock:
        return NEXT if NEXT in rules.piles and card == position.stock[0] else STOCK
    return WASTE if card in position.waste else FOUNDATION


def _turned_slots(rules: Rules, before: Position, after: Position) -> list[int]:
    changed = [slot for slot in rules.layout.slots if before.tableau[slot] != after.tableau[slot]]
    return [
        slot
        for slot in {parent for child in changed for parent in rules.layout.parents[child]}
        if slot not in changed and rules.is_face_up(before, slot) != rules.is_face_up(after, slot)
    ]


def _cleared(rules: Rules, move: Move, after: Position) -> dict[str, list[int]]:
    """The slots of the "peak" or the "row" that this move emptied, unless it cleared the table."""
    layout = rules.layout
    for slot in move if after.cards_left else ():
        if isinstance(slot, int):
            row = layout.rows[layout.spots[slot].row]
            if not layout.parents[slot]:
                return {"peak": [slot]}
            if not after.cards_at(row):
                return {"row": row}
    return {}
