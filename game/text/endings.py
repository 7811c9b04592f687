"""The panels of a win and of a dead end."""

from game.text.language import Counted, Sentence

PERFECT = Sentence("Perfect")
# Translators: {result} is like "6 cards to spare", "61 moves" or "Score 5,200".
BEST_POSSIBLE = Sentence("Best possible: {result}")
# Translators: the state of one of the three stones. {stone} says what it is for.
EARNED = Sentence("{stone}: earned")
NOT_EARNED = Sentence("{stone}: not earned")
# Translators: stands for the third stone, until its target is known.
CHECKING_TARGET = Sentence("Checking the target…")
SOUND_IS_ON = Sentence("Sound is on.")

# Translators: the title of a lost game. The first counts the cards still on the table.
CARDS_SHORT = Counted("{count} card from a win", "{count} cards from a win")
CARDS_SHORT_OF_GOAL = Counted("{count} card from the goal", "{count} cards from the goal")
POINTS_SHORT_OF_GOAL = Counted("{count} point from the goal", "{count} points from the goal")
