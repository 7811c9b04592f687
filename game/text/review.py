"""What a review says. The reasons for a move are in `reasons`."""

from game.text.language import Counted, Sentence

# Translators: throughout, {cost} is "5 moves", "200 points" or "3 cards", and
# {move} is a whole sentence, such as "Draw from the stock." A slip is a mistake that the player
# could have seen.
CARDS = Counted("{count} card", "{count} cards")
# Translators: cards that a win would have left in the stock.
SPARE_CARDS = Counted("{count} spare card", "{count} spare cards")

# Before it opens
COSTS_A_STONE = Sentence(
    "The review counts as help. If you win this game afterwards, it will not earn the stone for"
    " playing without help."
)
NOT_NOW = Sentence("Not now")
END_REVIEW = Sentence("End review")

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
PASSES_COST = Counted(
    "{count} wasted pass through the stock cost {cost}.",
    "{count} wasted passes through the stock cost {cost}.",
)
REST_COST = Sentence("Other choices cost {cost}.")
NEAR_THE_BEST = Sentence("A win with no slips, {cost} from the best possible.")
# Translators: {result} is "6 cards to spare", "41 moves" or "9,000 points".
THE_BEST = Sentence("No one could have done better: {result}.")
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
BETTER = Sentence("Better: {move}")
BETTER_IN_HINDSIGHT = Sentence("Better, as it turned out: {move}")
YOU_PLAYED = Sentence("You chose: {move}")
CARELESS_CHOICE = Sentence("The careless choice: {move}")

ONLY_REVIEWING = Sentence("This is a review. There is no move to try here.")

# Asking for a better move, and the answers to one that is tried
ASK = Sentence("Can you find a better one?")
ASK_INSTEAD_OF_DRAWING = Sentence("You drew here. Can you find a better move?")
HOW_TO_TRY = Sentence("Play it on the table, or choose Show me. The Up key goes to the cards.")
TRIED = Sentence("You tried: {move}")
KEEPS_THE_WIN = Sentence("Yes! That keeps the win.")
NONE_BETTER = Sentence("Yes! No move is better.")
SAME_MOVE = Sentence("That is the move that you played.")
LOSES_THE_WIN = Sentence("That loses the win.")
COSTS = Sentence("That costs {cost}.")
STILL_COSTS = Sentence("Better, but it still costs {cost}.")
PUTS_OFF = Sentence("That does no harm, but the real choice is still to come.")
CANNOT_JUDGE = Sentence("The search was too big to judge that move.")
TRY_ANOTHER = Sentence("Try another, or choose Show me.")

# On a mark's button
MOVE = Sentence("Move {number}")
MARK_NAMES = {
    "lost": Sentence("Lost here"),
    "slip": Sentence("Slip"),
    "luck": Sentence("Bad luck"),
    "passes": Sentence("Wasted pass"),
    "find": Sentence("Good find"),
}
