"""What Solve says: while cards are entered, and while a game in another app is led."""

from game.text.language import Counted, Sentence

# Translators: a place in a pile. {card} is a card's name, "unknown card" or "no card".
IN_STOCK = Sentence("{card}, stock card {number}")
IN_WASTE = Sentence("{card}, waste card {number}")
NO_CARD = Sentence("no card")
# Translators: a small key, so four letters or so. The card has left the table.
GONE = Sentence("Gone")
# Translators: the same key in a pile. It has no more cards.
END = Sentence("End", "of a pile")
AS_IT_STANDS = Sentence("Copy your game as it stands.")
ENTER_SLOT = Sentence("Enter row {row}, card {number}.")
ENTER_WASTE = Sentence("Enter the waste card.")
ENTER_IN_WASTE = Sentence("Enter waste card {number} from the bottom, or press End.")
ENTER_STOCK = Sentence("Enter stock card {number}.")
ENTER_STOCK_OR_END = Sentence("Enter stock card {number}, or press End.")
GO_THROUGH_STOCK = Sentence("Draw through the stock in your game, then undo those draws.")
SET_STOCK_SIZE = Sentence("Now set how many cards are left in the stock.")
ENOUGH = Sentence("That is enough to start. Hidden cards can wait.")
LEAD = Sentence("Lead me through it")
GO_ON = Counted("Go on after {count} move", "Go on after {count} moves")
USED_UP = Sentence("All four of that rank are placed. Change the wrong one to ? first.")
TOO_MANY = Sentence("That would make more than 52 cards. Take one out first.")
CLEARED = Sentence("Cards cleared.")
UNDONE = Sentence("Entry undone.")

# Translators: passes through the stock, the present one included.
PASSES_LEFT = Counted("{count} pass left", "{count} passes left")

THIS_DEAL = Sentence("This is deal {number}.")
# Translators: {rules} names the rules: "Classic", "Streak scoring", or "3 passes · Strict".
WINNABLE = Sentence("This {game} deal can be won (rules: {rules}).")
NOT_WINNABLE = Sentence("This {game} deal cannot be won (rules: {rules}).")
# Translators: {result} is "24 of 28 cards", "900 points" or "3 cards of rank 7".
STATUSES = {
    "searching": Sentence("Searching. Best so far: {result}."),
    "proven": Sentence("Proven best: {result}."),
    "unproven": Sentence("Best found, not proven: {result}."),
    "retry": Sentence("This try: {result}."),
}

WHICH_SLOT = Sentence("Which card turned up in row {row}?")
WHICH_DRAWN = Sentence("Which card did you draw?")
ALL_FOUR_KNOWN = Sentence("All four of that rank are already known. Correct them in Solve.")
NO_SUCH_MOVE = Sentence("That card cannot be played here.")
FOR_THE_GOAL = Sentence("This run does the most for your goal.")
TOWARDS_UNKNOWN = Sentence("This leads to a card that is still unknown.")
TRY_AGAIN = Sentence("More is known now. Take your game back to where you began, then press Next.")
RESTARTED = Sentence("Restarted. Previous takes you back.")
ALL_KNOWN = Sentence("All cards are known, and this line wins.")
