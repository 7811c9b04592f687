"""What the first puzzles of each book teach, and what is said of a puzzle that does not exist."""

from game.text.language import Sentence

# Translators: {text} is what the player typed, already in quotation marks.
NOT_A_PUZZLE = Sentence(
    "There is no puzzle {text}. Give a number from 1 to {last}, or a date like 2026-12-25."
)

LESSONS = {
    "tripeaks": (Sentence("A run can go up, then turn and go down."),),
    "pyramid": (Sentence("Choose the pair that uncovers what you need."),),
}


def lesson(game: str, number: int) -> str:
    """The idea that this puzzle of the book teaches, or "" if it teaches none."""
    lessons = LESSONS[game]
    return lessons[number - 1]() if number <= len(lessons) else ""
