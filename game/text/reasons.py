"""Why the coach suggests a move, and why one lost. Each fits on one line of a phone."""

from game.text.language import Counted, Sentence

# Translators: throughout, {rank} and {other} are single ranks, such as "8" or "queen", and
# {ranks} and {others} are several cards of one rank, such as "8s" or "queens".
COUNTS_FOR_GOAL = Sentence("Clears one of the {ranks}.")
SOLVER_LOOKED = Sentence("The solver looked: hidden cards decide it.")
REACHES_GOAL = Sentence("Reaches the goal.")
CLEARS_THE_TABLE = Sentence("Clears the table.")
UNCOVERS_ONE = Sentence("Uncovers a card.")
UNCOVERS_TWO = Sentence("Uncovers two cards.")

# TriPeaks
NOTHING_FITS = Sentence("Nothing fits.")
ONLY_FIT = Sentence("The only card that fits.")
WINNING_RUN = Sentence("This run can clear the table.")
RUN_REACHES_GOAL = Sentence("This run can reach the goal.")
LEADS_TO = Sentence("This run leads to the {rank}.")
STARTS_RUN = Counted("Starts a run of {count}.", "Starts a run of {count}.")
EXTENDS_RUN = Counted("Adds {count} card to the run.", "Adds {count} cards to the run.")
TURNS_UP_ONE = Sentence("Turns up a card.")
TURNS_UP_TWO = Sentence("Turns up two cards.")
LEADS_TO_TURNING_UP = Counted("This run turns up {count} card.", "This run turns up {count} cards.")
KEEPS_FOR = Sentence("Keeps the {rank} for the {other}.")
KEEPS_TWIN_FOR = Sentence("Keeps the other {rank} for the {other}.")
HIDDEN_RUN = Sentence("Hidden cards make it a run of {length}.")
KEEPS_FOR_RUN = Sentence("Keeps the {rank} for a later run of {length}.")
TWIN_FOR_RUN = Sentence("Keeps the other {rank} for a run of {length}.")
WRAPS = Sentence("King and ace connect.")
CLEARS_PEAK = Sentence("Clears a peak.")
NO_CHANCE = Sentence("No card to come fits the {rank}.")
FEW_CHANCES = Counted(
    "Only {count} card to come fits the {rank}.", "Only {count} cards to come fit the {rank}."
)
FEWER_CHANCES = Sentence("Fewer cards to come fit the {rank}.")
BLOCKS_MORE = Sentence("More cards lie under this one.")
HAS_TWIN = Sentence("Leaves another {rank} to play later.")
SAVES_A_DRAW = Sentence("Clears a card without a draw.")
UNCOVERS_NOTHING = Sentence("Playing the {rank} would uncover nothing.")
CAN_WAIT = Sentence("The {rank} can wait for a later run.")

# Pyramid: hints
KING_ALONE = Sentence("A king goes alone.")
KEEPS_FOR_ANOTHER = Sentence("Keeps the {rank} for another {other}.")
KEEPS_THE_OTHER = Sentence("Keeps the other {rank} for another {other}.")
USES_THE_WASTE = Sentence("Uses the {rank} before it is buried.")
THEN_THE_WASTE = Sentence("Then the {rank} can go before it is buried.")
CAN_STAY = Sentence("The {rank} need not be removed at all.")
MORE_TO_SCORE = Sentence("More can be scored before the last card.")
NONE_IN_RESERVE = Sentence("Stock and waste have no {other} for the {rank}.")
FEW_IN_RESERVE = Sentence("Stock and waste are short of {others}.")
CHILD_AND_PARENT = Sentence("Child and parent make 13.")
TWO_AT_ONCE = Sentence("Clears two pyramid cards at once.")
MAKE_THIRTEEN = Sentence("The {rank} and the {other} make 13.")
# Translators: {card} is "a 5", "an ace" and so on.
LOOKS_FOR = Sentence("Looks for {card} to go with the {rank}.")
NOTHING_PAIRS = Sentence("Nothing pairs yet.")
DRAW_IS_BETTER = Sentence("The other moves can wait.")

# Pyramid: the harm that a pair did
UNDER_EVERY = Sentence("The {rank} now lies under every {other}.")
ON_EVERY = Sentence("Every {other} left lies under the {rank}.")
BOTH_NEED = Sentence("Both {ranks} left need this {other}.")
ANOTHER_NEEDS = Sentence("Another {rank} needs this {other}.")
CANNOT_ALL_MEET = Sentence("The {ranks} and {others} left cannot all meet.")
