"""What hints, reviews and solutions say. The reasons for a move are in `reasons`."""

from game.text.language import Counted, Sentence

CHECKING = Sentence("Checking…")
WINNABLE = Sentence("Winnable")
LOST = Sentence("Lost")
NEVER_WINNABLE = Sentence("This deal could never be won.")
NO_LONGER_WINNABLE = Sentence("This game can no longer be won.")
NO_LONGER_SOLVABLE = Sentence("The goal is out of reach from here.")
# Translators: {move} is a whole sentence, such as "Draw from the stock."
HINT = Sentence("Hint: {move}")
REWOUND = Counted(
    "Went back {count} move. This game can still be won.",
    "Went back {count} moves. This game can still be won.",
)
BACK_TO_GAME = Sentence("Back to your game.")

ONLY_REVIEWING = Sentence("This is a review. Choose Play from here to take over.")
HOW_NEAR = Counted("You were {count} card from a win.", "You were {count} cards from a win.")
SLIP = Sentence("The win was lost at move {number}.")
BAD_LUCK = Sentence("The win was lost at move {number}, by bad luck: you could not have known.")
# Translators: {move} is a whole sentence, such as "Draw from the stock."
BETTER = Sentence("Better: {move}")
SAVING_MOVE = Sentence("The saving move: {move}")
REVIEW_STEP = Sentence("Move {number} of {total}: {move}")
KEPT_THE_WIN = Sentence("That kept the win.")
ALREADY_LOST = Sentence("The game was already lost.")
THE_END = Counted("The end, after {count} move.", "The end, after {count} moves.")
PLAYING_ON = Sentence("Playing on from move {number}.")
PLAYING_FROM_START = Sentence("Playing from the start.")

ONLY_WATCHING = Sentence("Step with Next and Previous, or choose Close.")
FROM_THE_START = Sentence("This solution begins at the start of the deal.")
SOLUTION_STEP = Sentence("Step {number} of {total}: {move}")
THAT_WINS = Sentence("That wins.")
PAUSE = Sentence("Pause")
# Translators: a button that plays a solution's steps one after another.
AUTOPLAY = Sentence("Autoplay")
