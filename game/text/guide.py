"""The guide's sentences that hold figures, which come from the rules and the position."""

from game.rules import Position, Rules
from game.rules.pyramid import REMOVAL_POINTS, ROW_POINTS
from game.rules.tripeaks import TriPeaks
from game.text.language import Sentence, language, sentences

OWN_GOAL = Sentence("This game has a goal of its own, which the table shows.")
CARD_SCORES = Sentence("Each card that you clear scores {points}.")
WIN_SCORES = Sentence("A win is {points}.")
RUN_SCORES = Sentence("The cards of a run score {first}, {second}, {third} and so on.")
PEAKS_ADD = {  # by how many peaks are left
    1: Sentence("The last peak adds {first}."),
    2: Sentence("The next peak that you clear adds {first}, and the last {second}."),
    3: Sentence(
        "The first peak that you clear adds {first}, the second {second} and the third {third}."
    ),
}
REMOVAL_SCORES = Sentence("Each pair or king scores {points}.")
# Translators: {points} is a list of numbers, such as "150, 250, 500".
ROWS_ADD = Sentence("Emptying a row adds, from the lowest one left up to the top: {points}.")


def scoring(rules: Rules, position: Position) -> str:
    """What can still be scored from this position, or "" under rules that keep no score."""
    if isinstance(rules, TriPeaks):
        return _tripeaks_scoring(rules, position)
    return _pyramid_scoring(rules, position) if rules.keeps_score else ""


def win_scoring(rules: Rules, position: Position) -> str:
    """The score of a cleared table, where every win has the same, or else ""."""
    if not isinstance(rules, TriPeaks) or rules.rewards_runs:
        return ""
    points = position.score + rules.run_points[0] * position.cards_left
    return WIN_SCORES(points=language.formats.number(points))


def _tripeaks_scoring(rules: TriPeaks, position: Position) -> str:
    number = language.formats.number
    if not rules.rewards_runs:
        return CARD_SCORES(points=number(rules.run_points[0]))
    left = len(position.cards_at(rules.layout.rows[0]))
    peaks = PEAKS_ADD[left](**_in_turn(rules.peak_points[-left:])) if left else ""
    return sentences(RUN_SCORES(**_in_turn(rules.run_points)), peaks)


def _pyramid_scoring(rules: Rules, position: Position) -> str:
    number = language.formats.number
    rows = zip(rules.layout.rows, ROW_POINTS, strict=True)
    left = [number(points) for slots, points in rows if position.cards_at(slots)]
    adds = ROWS_ADD(points=", ".join(reversed(left))) if left else ""
    return sentences(REMOVAL_SCORES(points=number(REMOVAL_POINTS)), adds)


def _in_turn(points: list[int]) -> dict[str, str]:
    figures = map(language.formats.number, points)
    return dict(zip(("first", "second", "third"), figures, strict=False))
