"""What Solve says: while cards are entered, and while a game in another app is led."""

from game.text.language import Sentence

# Translators: a place in the stock. {card} is a card's name, or "unknown card".
IN_STOCK = Sentence("{card}, stock card {number}")
ENTER_SLOT = Sentence("Enter row {row}, card {number}.")
ENTER_WASTE = Sentence("Enter the waste card.")
ENTER_STOCK = Sentence("Enter stock card {number}.")
GO_THROUGH_STOCK = Sentence("Go through the stock once in your game, then restart it.")
ENOUGH_TO_START = Sentence("That is enough to start. Hidden cards can wait.")
USED_UP = Sentence("All four of that rank are placed. Correct or clear the wrong one first.")
CLEARED = Sentence("Cards cleared.")
# Translators: {rules} names the rules: "Classic", or "3 passes · Strict".
WINNABLE = Sentence("This deal can be won as {game} (rules: {rules}).")
NOT_WINNABLE = Sentence("This deal cannot be won as {game} (rules: {rules}).")

WHICH_SLOT = Sentence("Which card turned up in row {row}?")
WHICH_DRAWN = Sentence("Which card did you draw?")
ALL_FOUR_KNOWN = Sentence("All four of that rank are already known. Check them in Solve.")
TOWARDS_UNKNOWN = Sentence("This line turns up a card that is still unknown.")
TRY_AGAIN = Sentence(
    "This try is lost. Restart the deal in your game, and press Next for a line that turns up more."
)
ALL_KNOWN = Sentence("All cards are known, and this line wins.")
RESTART_TO_WIN = Sentence("All cards are known. Restart the deal in your game: this line wins.")
