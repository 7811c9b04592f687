"""Today: a day's four things to do, its ending, and the calendar."""

from game.rules import GAMES
from game.text import labels
from game.text.language import Counted, Sentence

TODAY = Sentence("Today")
DONE_OF = Sentence("{done} of {total} done")
# Translators: said of one of the day's tasks. {stones} is "2 stones".
TASK_DONE = Sentence("Done, {stones}")
TASK_TO_DO = Sentence("Not done yet")
# Translators: a button. {task} is "TriPeaks", "Pyramid", "Challenge" or "Puzzle".
NEXT_TASK = Sentence("Next: {task}")
# Translators: a button at the win that finishes the last of a day's tasks.
SEE_THE_DAY = Sentence("All done! See your day")
TODAY_IS_DONE = Sentence("All done for today")
DAY_IS_DONE = Sentence("All done for this day")
STONES_OF = Sentence("{earned} of {most} stones")
# Translators: these two follow a figure, which is shown apart from them.
DAYS_IN_A_ROW = Counted("day in a row", "days in a row")
STONES_IN_ALL = Counted("stone", "stones")
TO_FINISH_CAIRN = Sentence("{count} more to finish this cairn")

# Translators: {day} is a date, and {done} is "2 of 4 done".
DAY_WITH_COUNT = Sentence("{day}, {done}")
BADGE_DAYS = Counted("{count} day", "{count} days")
EVERY_DAY = Sentence("Every day")
BADGE_NAMES = {
    "bronze": Sentence("Bronze badge"),
    "silver": Sentence("Silver badge"),
    "gold": Sentence("Gold badge"),
}
# Translators: {badge} is "Bronze badge".
BADGE_PROGRESS = Sentence("{badge}: {done} of {total} days")
# Translators: {badge} is "Bronze badge", and {month} is "January 2027".
BADGE_EARNED = Sentence("{badge} earned for {month}.")


def task_name(task: str) -> str:
    return labels.title(GAMES[task]) if task in GAMES else labels.ORIGINS[task]()
