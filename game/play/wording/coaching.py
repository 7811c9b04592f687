"""What the solver tells the player. It sees hidden cards, and says so wherever it helps."""

from game.play.history import History
from game.play.wording.phrases import Message, counted, doing, instruction, sentences, whereabouts
from game.rules.base import Rules
from game.rules.position import DRAW, Move, Position

PEEKS = "The solver sees hidden cards."
NEVER_WINNABLE = "This deal could never be won."
LOST = "This game can no longer be won."
STILL_WINNABLE = "This game can still be won."
VERDICTS = {True: "Winnable", False: "Lost"}
ONLY_REVIEWING = "This is a review. Choose Play from here to take over."
BACK_TO_GAME = "Back to your game."
PAUSED = "Paused."


def hint(rules: Rules, position: Position, move: Move) -> Message:
    places = " and ".join(whereabouts(rules, place) for place in move)
    return Message(
        f"Hint: {instruction(rules, position, move)}. {PEEKS}",
        "" if move == DRAW else sentences(f"{places}."),
    )


def rewound(moves: int) -> str:
    return f"Went back {counted(moves, 'move')}. {STILL_WINNABLE} {PEEKS}"


def playing_on(step: int) -> str:
    return f"Playing on from move {step}." if step else "Playing from the start."


def review_step(history: History, *, winnable: bool, ever_winnable: bool) -> str:
    total = len(history.moves)
    if not history.next_move:
        return sentences(f"The end, after {counted(total, 'move')}.", "" if winnable else LOST)
    move = doing(history.rules, history.position, history.next_move)
    lost = "The game was already lost." if ever_winnable else NEVER_WINNABLE
    verdict = "That kept the win." if winnable else lost
    return f"Move {history.cursor + 1} of {total} was {move}. {verdict} {PEEKS}"


def turning_point(history: History, played: Move, better: Move) -> str:
    rules, position = history.rules, history.position
    # With face-down cards in the tableau, the player could not have known.
    excuse = "The solver sees hidden cards: it may be bad luck."
    return (
        f"The win was lost at move {history.cursor + 1}, by {doing(rules, position, played)}. "
        f"{sentences(doing(rules, position, better))} would have kept it. "
        f"{excuse if rules.hides_covered_cards else PEEKS}"
    )


def watching(history: History, first_step: int) -> str:
    done, total = history.cursor - first_step, len(history.moves) - first_step
    if not done:
        origin = "here" if first_step else "the start"
        return f"A solution in {counted(total, 'move')} from {origin}. {PEEKS}"
    step = history.cursor - 1
    move = instruction(history.rules, history.positions[step], history.moves[step])
    return sentences(f"{done} of {total}: {move}.", "" if history.next_move else "That wins.")
