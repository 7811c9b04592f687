"""Wins, stones, personal bests and statistics."""

from game.text.language import Counted, Sentence

YOU_WON = Sentence("You won")
PERFECT = Sentence("Perfect")
# Translators: as in golf, the best possible result for this deal.
PAR = Sentence("Par {par}")
SCORE = Sentence("Score {score}")
STONES = Counted("{count} stone", "{count} stones")
FOR_WINNING = Sentence("Won", "what a stone is for")
FOR_NO_HELP = Sentence("Without help")
FOR_SHORT_GAME = Counted("In {count} move or fewer", "In {count} moves or fewer")
# Translators: the state of one of the three stones. {stone} says what it is for.
EARNED = Sentence("{stone}: earned")
NOT_EARNED = Sentence("{stone}: not earned")
# Translators: a run is cards played one after another with no draw between them.
BEST_RUN = Sentence("New best: a run of {length}.")
BEST_SCORE = Sentence("New best: your highest score.")
BEST_AGAINST_PAR = Sentence("New best: your nearest to par.")
DAYS_IN_A_ROW = Counted("{count} day in a row.", "{count} days in a row.")
# Translators: a button that opens today's daily deal. {game} is "Pyramid" or "TriPeaks".
OTHER_DAILY = Sentence("Today's {game}")
SHARED_DAILY = Sentence("{game} daily, {day}")

DAILY_TO_PLAY = Sentence("Daily, not played yet")
# Translators: {stones} is "2 stones".
DAY_WON = Sentence("{day}, won, {stones}")
DAYS_WON = Counted("{count} day won this month.", "{count} days won this month.")

LATEST_GAMES = Sentence("Latest games: {won} won, {lost} not won.")
NO_FINISHED_GAMES = Sentence("No finished games yet.")
ONE_IN_PLAY = Sentence("The game on the table is not in the win rate until it is decided.")
WON_OF_PLAYED = Sentence("{won} of {played} won")
WON_UNAIDED = Sentence("Won without help")
STREAK = Sentence("Wins in a row")
BEST_STREAK = Sentence("Most wins in a row")
LONGEST_RUN = Sentence("Longest run")
HIGHEST_SCORE = Sentence("Highest score")
OVER_PAR = Sentence("Fewest moves over par")
CLEARED = Sentence("Statistics cleared.")
BROUGHT_BACK = Sentence("Statistics brought back.")
