"""What is seen and heard of a change. static/boot/motion.js and web/sound.py carry it out."""

from game.play.change import Change, Transition
from game.play.table import Table
from game.rules.deck import Card
from game.rules.position import DRAW, WASTE
from game.text.language import language
from game.view import motion

PENTATONIC = (392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5)
DRAWING, GOING_BACK = 196.0, 261.6
CHIMES = {"row": PENTATONIC[4:6], "peak": PENTATONIC[4:7]}


def motion_of(change: Change, table: Table) -> dict[str, object] | None:
    shown, before = table.shown, change.before
    rules, after = shown.rules, shown.position
    if change.transition is Transition.DEAL:
        return {"isDeal": True}
    if change.transition is None or before is None or before == after:
        return None
    unknown = table.replay.unknown if table.replay else ()
    moments = [
        [kind, slots, ""] for kind, slots in motion.cleared(rules, change.move, after).items()
    ]
    if rules.plays_for_score and change.move not in ((), DRAW):
        moments.append(["points", change.move, f"+{language.formats.number(shown.last_points)}"])

    def code(card: Card | None) -> str | None:
        return card.code if card and card not in unknown else None

    return {
        "flights": [
            (card.code, source, target)
            for card, source, target in motion.flights(rules, before, after)
            if code(card)
        ],
        "oldWaste": code(before.card_at(WASTE)),
        "turned": motion.turned_slots(rules, before, after),
        "moments": moments,
        "isWin": change.is_played and table.game.is_won,
    }


def tones_of(change: Change, table: Table) -> tuple[float, ...]:
    shown = table.shown
    if change.transition is None or change.before == shown.position:
        return ()
    if change.transition is not Transition.FORWARD:
        return (GOING_BACK,)
    if not shown.position.cards_left:
        return PENTATONIC[2:]
    if not shown.run_length:
        return (DRAWING,)
    climb = PENTATONIC[min(shown.run_length, len(PENTATONIC)) - 1]  # a run climbs the scale
    cleared = motion.cleared(shown.rules, change.move, shown.position)
    return (climb, *(pitch for kind in cleared for pitch in CHIMES[kind]))
