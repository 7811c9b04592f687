"""The sentence after a solution that says what its idea was."""

from game.text.language import Sentence

# Translators: in this file every field is a card's name, such as "7 of spades".
DRAW = Sentence("The idea: draw, although the {other} could be played.")
DRAW_PAST_PAIR = Sentence("The idea: draw, although the {other} could pair with the {partner}.")
PARTNER = Sentence("The idea: pair the {card} with the {partner}, not the {other}.")
UNCOVER = Sentence("The idea: play the {card}, not the {other}, to free the {beneath}.")
SAVE = Sentence("The idea: play the {card} first, and save the {other} for later.")
LEAVE = Sentence("The idea: pass up the {other} when it could be played.")
