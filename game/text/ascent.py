"""Ascent: a run of puzzles that get harder."""

from game.text.language import Sentence

# Translators: the name of a run of ever harder puzzles, as in the ascent of a mountain.
ASCENT = Sentence("Ascent")
STEP = Sentence("Step {number}")
# Translators: the height is how many puzzles of an ascent are solved.
HEIGHT = Sentence("Height {number}")
ENDED_AT = Sentence("Ended at height {number}")
BEST = Sentence("Your best: {number}")
SHARED_BEST = Sentence("My best: {number}")
NEW_BEST = Sentence("A new best height")
RULES = Sentence("No hints and no undo. One slip is forgiven, and the second ends the ascent.")
NO_HELP = Sentence("An ascent has no hints, solutions or undo.")
FIRST_SLIP = Sentence(
    "A slip: that move puts the goal out of reach, so it was taken back. One more ends the ascent."
)
SECOND_SLIP = Sentence("A second slip ends the ascent.")
# Translators: {move} is a whole sentence, such as "Draw a card."
MISSED = Sentence("The move you missed: {move}")
WAS_HELPED = Sentence("These cards had help, so this step gets another puzzle.")
ONE_TO_SPARE = Sentence("One slip to spare")
NONE_TO_SPARE = Sentence("No slip to spare")
IS_OVER = Sentence("Ascent over")
CLIMB_ON = Sentence("Climb on")
