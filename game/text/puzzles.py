"""What the first puzzles of each book teach, and what is said of a puzzle that does not exist."""

from game.text.language import Sentence

# Translators: {text} is what the player typed, already in quotation marks.
NOT_A_PUZZLE = Sentence(
    "There is no puzzle {text}. Give a number from 1 to {last}, or a date like 2026-12-25."
)

LOOK_BENEATH = Sentence("Before you take a card, look at what it uncovers.")
DRAW_ANYWAY = Sentence("You may draw even when a card fits.")
LESSONS = {
    "tripeaks": (
        LOOK_BENEATH,
        Sentence("A run can turn round: 7, 6, then 7 again."),
        Sentence("King and ace are neighbours."),
        Sentence("Look at the stock, and save a card for it."),
        DRAW_ANYWAY,
        Sentence("Only the sixes count. Other cards may stay."),
        Sentence("One long run scores more than two short ones."),
    ),
    "pyramid": (
        LOOK_BENEATH,
        Sentence("A card can pair with one that only it covers. Select the covering card first."),
        Sentence("Use the top waste card, and the one beneath it comes back."),
        Sentence("Save a card for the one that has no other partner."),
        DRAW_ANYWAY,
        Sentence("Only the eights count, and one is in the stock."),
        Sentence("Every pair scores, so make as many as you can."),
    ),
}


def lesson(game: str, number: int) -> str:
    """The idea that this puzzle of the book teaches, or "" if it teaches none."""
    lessons = LESSONS[game]
    return lessons[number - 1]() if number <= len(lessons) else ""
