"""How `solve` prints an answer."""

import json
import textwrap

from game.cli.answer import BEST_SCORE, NO_PEEKING, SHORTEST, Answer, best_within
from game.deals.typed import Reading
from game.rules import CLEAR, Goal, deck_text
from game.rules.notation import line_text, position_text
from game.solve.games import best_lines

CARD_WIDTH = 4  # a code and two spaces
SECONDS_FOR_A_LOST_DEAL = 2  # to count the cards that can be cleared, which nobody asked for


def as_json(answer: Answer) -> str:
    reading, rules = answer.reading, answer.reading.rules
    fields: dict[str, object] = {
        "cards": deck_text(reading.cards) if reading.is_whole else None,
        "position": position_text(reading.start, reading.unknown),
        "winnable": answer.winnable,
        "moves": line_text(rules, reading.start, answer.moves),
        "rules": rules.text,
        "goal": answer.goal.name,
    }
    if answer.goal != CLEAR:
        fields["reached"] = answer.reached
    if answer.proven is not None:
        fields["proven"] = answer.proven
    if rules.plays_for_score:
        fields["score"] = answer.end.score
    if answer.search == NO_PEEKING:
        fields["won"] = answer.won
    if reading.note:
        fields["note"] = reading.note
    return json.dumps(fields)


def as_text(answer: Answer, seconds: float | None) -> str:
    reading = answer.reading
    moves = " ".join(line_text(reading.rules, reading.start, answer.moves))
    line = textwrap.fill(moves, 78, initial_indent="  ", subsequent_indent="  ")
    summary = f"{_subject(reading)} {_finding(answer, seconds)}"
    return f"{summary}:\n{line}" if moves else f"{summary}."


def table_read(reading: Reading) -> str:
    """The cards as they lie, each between the two that cover it, and then the piles."""
    layout, words = reading.rules.layout, position_text(reading.start, reading.unknown).split()
    columns = {slot: CARD_WIDTH * at for at, slot in enumerate(layout.rows[-1])}
    for slot in reversed(layout.slots):
        if children := layout.children[slot]:
            columns[slot] = sum(columns[child] for child in children) // len(children)
    lines = ["Read as:"]
    for row in layout.rows:
        line = ""
        for slot in row:
            line = line.ljust(columns[slot]) + words[slot]
        lines.append(line)
    piles = " ".join(words[layout.size :]).replace(" Stock:", "\nStock:")
    return "\n  ".join(lines + piles.splitlines())


def _subject(reading: Reading) -> str:
    game, deal = reading.rules.title, reading.deal
    if deal and deal.number:
        return f"{game} deal {deal.number}"
    if deal and (puzzle := deal.puzzle or deal.day):
        return f"{game} puzzle {puzzle}"
    return f"This {game} {'deal' if reading.is_whole else 'position'}"


def _finding(answer: Answer, seconds: float | None) -> str:
    rules, length = answer.reading.rules, _counted(len(answer.moves), "move")
    under = f"under {rules.text if rules.words else 'Classic'} rules"
    scoring = f", scoring {answer.end.score}" if rules.plays_for_score else ""
    verdict = {
        True: f"is winnable {under}.",
        False: f"cannot be {'won' if answer.goal == CLEAR else 'cleared'} {under}.",
        None: f"has unknown cards, so it has no verdict {under}.",
    }[answer.winnable]
    if answer.goal != CLEAR:
        best = "The best line" if answer.proven else "The best line found in time"
        return f"{verdict} {best} {_gain(answer)}" + (f", in {length}" if answer.reached else "")
    if answer.won is None:
        return f"{verdict} The coach plays this, and the last move turns up an unknown card"
    if answer.search == NO_PEEKING:
        ending = "wins in" if answer.won else "is stuck after"
        return f"{verdict} Without peeking, the coach {ending} {length}{scoring}"
    if not answer.winnable:
        return f"{verdict}\n{_most_cards(answer.reading, seconds or SECONDS_FOR_A_LOST_DEAL)}"
    how_good = "possible" if answer.proven else "found in time"
    fewest = f", the fewest {how_good}," if answer.search == SHORTEST else ""
    most = f", the most {how_good}" if answer.search == BEST_SCORE else ""
    return f"is winnable in {length}{fewest} {under}{scoring}{most}"


def _gain(answer: Answer) -> str:
    if answer.goal.name == "score":
        return f"scores {answer.reached}"
    which = f" of rank {answer.goal.name}" if answer.goal.rank else ""
    return f"clears {_counted(answer.reached, 'card')}{which}"


def _most_cards(reading: Reading, seconds: float) -> str:
    rules, start = reading.rules, reading.start
    moves, proven = best_within(best_lines(rules, start, Goal("cards")), seconds)
    most = start.cards_left - rules.play_all(start, moves or []).cards_left
    if proven and not most:
        return "No card can be cleared"
    count = f"{'At most' if proven else 'At least'} {most} of {start.cards_left} cards"
    return f"{count} can be cleared: add --goal cards for that line"


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
