"""Why the coach suggests a move, and why one lost. Each fits on one line of a phone."""

from game.text.language import Counted, Sentence

# Translators: throughout, {rank} and {other} are single ranks, such as "8" or "queen", and
# {ranks} is several cards of one rank, such as "8s" or "queens".
COUNTS_FOR_GOAL = Sentence("Clears one of the {ranks}.")
DIGS_FOR_GOAL = Sentence("Digs towards the marked {rank}.")
SOLVER_LOOKED = Sentence("The solver looked: hidden cards decide it.")
REACHES_GOAL = Sentence("Reaches the goal.")
CLEARS_THE_TABLE = Sentence("Clears the table.")
UNCOVERS_ONE = Sentence("Uncovers a card.")
UNCOVERS_TWO = Sentence("Uncovers two cards.")
NOTHING_FITS = Sentence("Nothing fits.")
DRAW_IS_BETTER = Sentence("The other moves can wait.")

# TriPeaks
ONLY_FIT = Sentence("The only card that fits.")
WINNING_RUN = Sentence("This run can clear the table.")
STARTS_RUN = Counted("Starts a run of {count}.", "Starts a run of {count}.")
EXTENDS_RUN = Counted("Adds {count} card to the run.", "Adds {count} cards to the run.")
KEEPS_FOR = Sentence("Keeps the {rank} for the {other}.")
KEEPS_TWIN_FOR = Sentence("Keeps the other {rank} for the {other}.")
HIDDEN_RUN = Sentence("Hidden cards make it a run of {length}.")
KEEPS_FOR_RUN = Sentence("Keeps the {rank} for a later run of {length}.")
CLEARS_PEAK = Sentence("Clears a peak.")
SAVES_A_DRAW = Sentence("Clears a card without a draw.")
UNCOVERS_NOTHING = Sentence("Playing the {rank} would uncover nothing.")

# Pyramid: hints
KING_ALONE = Sentence("A king goes alone.")
KEEPS_FOR_ANOTHER = Sentence("Keeps the {rank} for another {other}.")
KEEPS_THE_OTHER = Sentence("Keeps the other {rank} for another {other}.")
USES_THE_WASTE = Sentence("Uses the {rank} before it is buried.")
TWO_AT_ONCE = Sentence("Clears two pyramid cards at once.")
MAKE_THIRTEEN = Sentence("The {rank} and the {other} make 13.")
# Translators: {card} is "a 5", "an ace" and so on.
LOOKS_FOR = Sentence("Looks for {card} to go with the {rank}.")

# Pyramid: the harm that a pair did
UNDER_EVERY = Sentence("Now no {other} can pair with the marked {rank}.")
ANOTHER_NEEDS = Sentence("Another {rank} needs this {other}.")
