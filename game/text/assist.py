"""What Solve says: while cards are entered, and while a game in another app is led."""

from game.text.language import Counted, Sentence

# Translators: a place in the stock. {card} is a card's name, or "unknown card".
IN_STOCK = Sentence("{card}, stock card {number}")
FROM_THE_START = Sentence("Copy the deal as it starts in your game.")
ENTER_SLOT = Sentence("Enter row {row}, card {number}.")
ENTER_WASTE = Sentence("Enter the waste card.")
ENTER_STOCK = Sentence("Enter stock card {number}.")
GO_THROUGH_STOCK = Sentence("Go through the stock once in your game, then restart it.")
ENOUGH_TO_START = Sentence("That is enough to start. Hidden cards can wait.")
LEAD = Sentence("Lead me through it")
GO_ON = Counted("Go on after {count} move", "Go on after {count} moves")
USED_UP = Sentence("All four of that rank are placed. Change the wrong one to ? first.")
CLEARED = Sentence("Cards cleared.")
BROUGHT_BACK = Sentence("Cards brought back.")
THIS_DEAL = Sentence("This is deal {number}.")
# Translators: {rules} names the rules: "Classic", or "3 passes · Strict".
WINNABLE = Sentence("This {game} deal can be won (rules: {rules}).")
NOT_WINNABLE = Sentence("This {game} deal cannot be won (rules: {rules}).")

WHICH_SLOT = Sentence("Which card turned up in row {row}?")
WHICH_DRAWN = Sentence("Which card did you draw?")
ALL_FOUR_KNOWN = Sentence("All four of that rank are already known. Correct them in Solve.")
NO_SUCH_MOVE = Sentence("That card cannot be played here.")
TOWARDS_UNKNOWN = Sentence("This leads to a card that is still unknown.")
TRY_AGAIN = Sentence(
    "This try is lost. Restart the deal in your game, then press Next: more is known now."
)
ALL_KNOWN = Sentence("All cards are known, and this line wins.")
RESTART_TO_WIN = Sentence("All cards are known. Restart the deal in your game: this line wins.")
