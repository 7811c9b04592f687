"""What just happened on the table."""

from game.play.history import History
from game.play.wording.phrases import Message, counted, instruction, listed, partners, sentences
from game.play.wording.refusals import not_thirteen
from game.rules.base import Rules
from game.rules.deck import Card, rank_name
from game.rules.position import DRAW, WASTE, Position

DESELECTED = "Selection cleared."
NOTHING_TO_UNDO = "Nothing to undo."
NOTHING_TO_REDO = "Nothing to redo."
RESTARTED = "Deal restarted. Redo replays your moves."
TAKEN_BACK = "Back where you were."
STUCK = "No moves left."
STUCK_CHOICES = "Undo, restart or start a new game."


def selected(rules: Rules, card: Card, instead_of: Card | None) -> str:
    mismatch = not_thirteen(instead_of, card) if instead_of else ""
    return sentences(mismatch, f"{card.name} selected.", f"Needs {partners(rules, card)}.")


def played(history: History) -> str:
    """The move just before the cursor."""
    rules, after = history.rules, history.position
    before, move = history.positions[history.cursor - 1], history.moves[history.cursor - 1]
    if move == DRAW and not before.stock:
        return f"Stock reset. {counted(len(after.stock), 'card')} to draw."
    if move == DRAW:
        return f"Drew {after.waste[-1].name}. {len(after.stock)} in the stock."
    cards = before.cards_at(move)
    if bool(rules.playable_piles):
        gone = " and ".join(rank_name(card.rank) for card in cards) + " removed."
    else:
        gone = f"{cards[0].name} played."
    was_exposed = rules.layout.exposed(before.tableau)
    opened = tuple(s for s in rules.layout.exposed(after.tableau) if s not in was_exposed)
    return sentences(
        gone,
        f"Uncovered {listed(after.cards_at(opened))}." if opened else "",
        waste(after) if WASTE in move else "",
        f"{after.cards_left} left.",
    )


def undone(history: History) -> Message:
    """The move just after the cursor."""
    move = instruction(history.rules, history.position, history.moves[history.cursor])
    return Message(f"Undone: {move}.", waste(history.position))


def waste(position: Position) -> str:
    return f"Waste: {position.waste[-1].name if position.waste else 'empty'}."


def won(history: History) -> str:
    score = history.rules.score(history.moves[: history.cursor])
    return sentences(f"You won in {history.cursor:,} moves!", f"Score {score}." if score else "")


def tip(rules: Rules) -> str:
    if bool(rules.playable_piles):
        return "Tap two free cards that make 13, or a king. Or tap the deck to draw."
    return "Tap a card one above or below the waste card. Or tap the deck to draw."
