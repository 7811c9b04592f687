"""The words of the target above the cards, and the clock."""

from game.text.language import Counted, Sentence

# Translators: cards left in the stock when TriPeaks is won.
TO_SPARE = Counted("{count} card to spare", "{count} cards to spare")
WITH_SPARE = Counted("With {count} card to spare", "With {count} cards to spare")
# Translators: a label on what a win needs, such as "6 cards to spare" or "61 moves".
FOR_THIRD_STONE = Sentence("3-stone target")
THIRD_STONE_MEANS = Sentence(
    "A win earns a stone, another without help, and a third if it meets this target."
)
SPARE_MEANS = Sentence("Cards to spare are those left in the stock.")
IS_MISSED = Sentence("It is now out of reach.")
TO_BEAT = Sentence("Friend to beat")
TO_BEAT_MEANS = Sentence("Your friend's result on these cards.")


def clock(seconds: int) -> str:
    """Such as "4:07", or "1:04:07" after an hour."""
    hours, rest = divmod(seconds, 3600)
    minutes, seconds = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
