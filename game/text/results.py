"""Wins, stones, personal bests and statistics."""

from datetime import date

from game.text.language import Counted, Sentence, language

YOU_WON = Sentence("You won")
PUZZLE_WON = Sentence("Well played")
SCORE = Sentence("Score {score}")
STONES = Counted("{count} stone", "{count} stones")
FOR_WINNING = Sentence("Won", "what a stone is for")
FOR_SOLVING = Sentence("Solved")
FOR_FIRST_TRY = Sentence("At the first try")
FOR_GOOD_SCORE = Sentence("A score of {score} or more")
FOR_NO_HELP = Sentence("Without help")
FOR_SHORT_GAME = Counted("In {count} move or fewer", "In {count} moves or fewer")
# Translators: a run is cards played one after another with no draw between them.
BEST_RUN = Sentence("New best: a run of {length}.")
BEST_SCORE = Sentence("New best: your highest score.")
BEST_AGAINST_PAR = Sentence("New best: your closest yet to a perfect game.")
DAYS_IN_A_ROW = Counted("{count} day in a row.", "{count} days in a row.")
NEXT_DEAL = Sentence("Next deal")
NEXT_PUZZLE = Sentence("Next puzzle")
FRIEND_WON_IN = Counted(
    "Your friend won this deal in {count} move.", "Your friend won this deal in {count} moves."
)
FRIEND_SCORED = Sentence("Your friend won this deal with a score of {score}.")
LEVEL_WITH_FRIEND = Sentence("You tied with your friend.")
MOVES_AHEAD = Counted(
    "You beat your friend by {count} move.", "You beat your friend by {count} moves."
)
MOVES_BEHIND = Counted(
    "Your friend needed {count} move fewer.", "Your friend needed {count} moves fewer."
)
POINTS_AHEAD = Counted(
    "You beat your friend by {count} point.", "You beat your friend by {count} points."
)
POINTS_BEHIND = Counted(
    "Your friend scored {count} point more.", "Your friend scored {count} points more."
)
SHARED_DAILY = Sentence("{game} daily, {day}")

LATEST_GAMES = Sentence("Latest games: {won} won, {lost} not won.")
NO_FINISHED_GAMES = Sentence("No finished games yet.")
SOME_IN_PLAY = Sentence("The win rate skips games under way.")
WON_OF_PLAYED = Sentence("{won} of {played} won")
WON_UNAIDED = Sentence("Won without help")
STREAK = Sentence("Wins in a row")
BEST_STREAK = Sentence("Most wins in a row")
LONGEST_RUN = Sentence("Longest run")
HIGHEST_SCORE = Sentence("Highest score")
OVER_PAR = Sentence("Fewest wasted moves in a win")
# Translators: a label on the second copy of a game that went on differently in two places.
SECOND_LINE = Sentence("Played elsewhere")
CLEARED = Sentence("Statistics cleared.")
BROUGHT_BACK = Sentence("Statistics brought back.")

PUZZLE_NUMBER = Sentence("Puzzle {number}")
DAILY_PUZZLE = Sentence("Daily puzzle, {day}")
PLAY_PUZZLE = Sentence("Play puzzle {number}")
# Translators: {puzzle} is "Puzzle 12", and {stones} is "2 stones".
PUZZLE_SOLVED = Sentence("{puzzle}, solved, {stones}")
SOLVED_OF = Sentence("{solved} of {total} solved")


def puzzle_name(number: int | None, day: date | None) -> str:
    if day:
        return DAILY_PUZZLE(day=language.formats.short_day(day))
    return PUZZLE_NUMBER(number=number)
