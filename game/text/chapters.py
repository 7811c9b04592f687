"""The chapters of the books of puzzles, and a missed puzzle's return."""

from game.text.language import Sentence

# Translators: the names of chapters, which are places on a walk up a mountain or through a desert.
NAMES = {
    "tripeaks": (
        Sentence("Trailhead"),
        Sentence("The Meadow"),
        Sentence("Pine Woods"),
        Sentence("Stepping Stones"),
        Sentence("The Waterfall"),
        Sentence("Still Lake"),
        Sentence("The Tree Line"),
        Sentence("Boulder Field"),
        Sentence("The High Pass"),
        Sentence("The Glacier"),
        Sentence("Windy Ridge"),
        Sentence("The Summit"),
    ),
    "pyramid": (
        Sentence("The Riverbank"),
        Sentence("Palm Grove"),
        Sentence("The Market"),
        Sentence("Caravan Road"),
        Sentence("The Dunes"),
        Sentence("The Oasis"),
        Sentence("Salt Flats"),
        Sentence("Red Canyon"),
        Sentence("The Quarry"),
        Sentence("The Sphinx"),
        Sentence("The Great Stair"),
        Sentence("The Capstone"),
    ),
}

PROGRESS = Sentence("{chapter}: {solved} of {total} solved.")
FINISHED = Sentence("Chapter finished: {chapter}!")
# Translators: said of a puzzle that was solved, but not for all of its stones.
WILL_RETURN = Sentence("This puzzle comes back in a few days.")
IS_BACK = Sentence("Puzzle {number} is back")
# Translators: how many puzzles have come back.
WAITING = Sentence("{number} in all")
IN_DISGUISE = Sentence("A puzzle you missed, mirrored and with other ranks.")
HOW_HIGH = Sentence("How high can you go?")
