"""What verdicts, hints and solutions say. The reasons for a move are in `reasons`."""

from game.rules import Position
from game.text.language import Counted, Sentence

CHECKING = Sentence("Checking…")
WINNABLE = Sentence("Winnable")
LOST = Sentence("Lost")
NEVER_WINNABLE = Sentence("This deal could never be won.")
# Translators: how many of the table's cards can be cleared.
THE_MOST = Sentence("{count} of {total} cards was the most.")
AT_LEAST = Sentence("At least {count} of {total} cards could be cleared.")
NO_LONGER_WINNABLE = Sentence("This game can no longer be won.")
NO_LONGER_SOLVABLE = Sentence("The goal is out of reach from here.")
# Translators: {move} is a whole sentence, such as "Draw from the stock."
HINT = Sentence("Hint: {move}")
# Translators: comes before the first hint of a game. Keep it short.
HINT_COSTS = Sentence("Help costs a stone.")
REWOUND = Counted(
    "Went back {count} move. This game can still be won.",
    "Went back {count} moves. This game can still be won.",
)
BACK_TO_GAME = Sentence("Back to your game.")

PLAYING_ON = Sentence("Playing on from move {number}.")
PLAYING_FROM_START = Sentence("Playing from the start.")

ONLY_WATCHING = Sentence("Step with Next and Previous, or choose Close.")
FROM_THE_START = Sentence("This solution begins at the start of the deal.")
SOLUTION_STEP = Sentence("Step {number} of {total}: {move}")
THAT_WINS = Sentence("That wins.")
PAUSE = Sentence("Pause")
# Translators: a button that plays a solution's steps one after another.
AUTOPLAY = Sentence("Autoplay")


def most_cards(start: Position, end: Position, is_proven: bool) -> str:
    sentence = THE_MOST if is_proven else AT_LEAST
    return sentence(count=start.cards_left - end.cards_left, total=start.cards_left)
