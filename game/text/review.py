"""What a review says. The reasons for a move are in `reasons`."""

from game.text.language import Counted, Sentence

# Translators: throughout, {cost} is "5 moves", "200 points" or "3 cards", and
# {move} is a whole sentence, such as "Draw from the stock." A slip is a mistake that the player
# could have seen.
CARDS = Counted("{count} card", "{count} cards")

# The summary
LOOKING = Sentence("Looking for the moves that mattered…")
NO_SLIPS = Sentence("No slips.")
SLIPS_COST = Counted("{count} slip cost {cost}.", "{count} slips cost {cost}.")
OTHER_SLIPS_COST = Counted("Another slip cost {cost}.", "{count} other slips cost {cost}.")
WORST_SLIPS_COST = Counted(
    "Your {count} worst slip cost {cost}.", "Your {count} worst slips cost {cost}."
)
BAD_LUCK_COST = Sentence("Cards that you could not see cost {cost}.")
HINTS_PLAY_SAFE = Sentence("Hints play to win, not for the best result.")
LIKE_A_HINT = Sentence("Moves that a hint would also choose cost {cost}.")
FINDS = Counted("{count} good find is marked.", "{count} good finds are marked.")
# Translators: {result} is "6 cards to spare", "41 moves" or "9,000 points".
YOUR_WIN = Sentence("Your win: {result}.")
BEST_POSSIBLE = Sentence("Best possible: {result}.")
LEFT_ON_TABLE = Counted(
    "{count} card was left on the table.", "{count} cards were left on the table."
)
YOU_CLEARED = Sentence("You cleared {count}.")
TOO_BIG = Sentence("The search was too big to check every move.")

# A marked move
VERDICTS = {  # by the mark's cause, and by whether the win itself was at stake
    ("slip", True): Sentence("A slip at move {number} lost the win."),
    ("luck", True): Sentence("You could not have known, but move {number} lost the win."),
    ("find", True): Sentence("A good find at move {number} saved the win."),
    ("slip", False): Sentence("A slip at move {number} cost {cost}."),
    ("luck", False): Sentence("You could not have known, but move {number} cost {cost}."),
    ("find", False): Sentence("A good find at move {number} saved {cost}."),
}
ADVICE = {"slip": Sentence("Better: {move}"), "luck": Sentence("Better, as it turned out: {move}")}
YOU_PLAYED = Sentence("Your move: {move}")
CARELESS_CHOICE = Sentence("The careless choice: {move}")

# Any other move
MOVE = Sentence("Move {number} of {total}: {move}")
ALREADY_LOST = Sentence("The game was already lost.")
THE_END = Counted("The end, after {count} move.", "The end, after {count} moves.")
ONLY_REVIEWING = Sentence("This is a review. Choose Play from here to take over.")

# The strip of moves, for a screen reader
SUMMARY_PAGE = Sentence("Summary")
MOVE_PAGE = Sentence("Move {number} of {total}")
END_PAGE = Sentence("The end")
