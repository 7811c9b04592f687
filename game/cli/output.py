"""How `solve` prints an answer."""

import json
import textwrap

from game.cli.answer import Answer, Search, best_within
from game.deals.typed import Reading
from game.rules.deck import deck_text
from game.rules.goal import CLEAR, Goal
from game.rules.notation import line_text, position_text
from game.solve.goals import best_lines

SECONDS_FOR_A_LOST_DEAL = 2  # to count the cards that can be cleared, which nobody asked for


def as_json(answer: Answer) -> str:
    reading, rules = answer.reading, answer.reading.rules
    fields: dict[str, object] = {
        "cards": deck_text(reading.cards) if reading.is_whole else None,
        "position": _position_text(reading),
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
        fields["score"] = answer.score
    if answer.search is Search.NO_PEEKING:
        fields["won"] = answer.won
    if reading.note:
        fields["note"] = reading.note
    return json.dumps(fields)


def as_text(answer: Answer, seconds: float | None) -> str:
    reading = answer.reading
    if answer.goal != CLEAR:
        summary = f"{_verdict(answer)}. {_goal_reached(answer)}"
    elif answer.search is Search.NO_PEEKING:
        summary = f"{_verdict(answer)}. {_coachs_game(answer)}"
    elif answer.winnable:
        summary = _win(answer)
    else:
        summary = f"{_verdict(answer)}.\n{_most_cards(answer, seconds or SECONDS_FOR_A_LOST_DEAL)}"
    moves = " ".join(line_text(reading.rules, reading.start, answer.moves))
    line = textwrap.fill(moves, 78, initial_indent="  ", subsequent_indent="  ")
    return f"{summary}:\n{line}" if moves else f"{summary}."


def table_read(reading: Reading) -> str:
    layout, words = reading.rules.layout, _position_text(reading).split()
    rows = [" ".join(words[slot] for slot in row) for row in layout.rows]
    return "\n  ".join(["Read as:", *rows, " ".join(words[layout.size :])])


def _position_text(reading: Reading) -> str:
    unknown = {card.code for card in reading.unknown}
    words = position_text(reading.start).split()
    return " ".join("??" if word in unknown else word for word in words)


def _subject(reading: Reading) -> str:
    game, deal = reading.rules.title, reading.deal
    if deal and deal.number:
        return f"{game} deal {deal.number}"
    if deal and (puzzle := deal.puzzle or deal.day):
        return f"{game} puzzle {puzzle}"
    return f"This {game} {'deal' if reading.is_whole else 'position'}"


def _under(reading: Reading) -> str:
    return f"under {reading.rules.text if reading.rules.words else 'Classic'} rules"


def _verdict(answer: Answer) -> str:
    verdict = {
        True: "is winnable",
        False: "cannot be won" if answer.goal == CLEAR else "cannot be cleared",
        None: "has unknown cards, so it has no verdict",
    }[answer.winnable]
    return f"{_subject(answer.reading)} {verdict} {_under(answer.reading)}"


def _win(answer: Answer) -> str:
    how_good = "possible" if answer.proven else "found in time"
    fewest = f", the fewest {how_good}," if answer.search is Search.SHORTEST else ""
    most = f", the most {how_good}" if answer.search is Search.BEST_SCORE else ""
    length = _counted(len(answer.moves), "move") + fewest
    reading = answer.reading
    return f"{_subject(reading)} is winnable in {length} {_under(reading)}{_scoring(answer)}{most}"


def _goal_reached(answer: Answer) -> str:
    goal, reached = answer.goal, answer.reached
    if goal.name == "score":
        gain = f"scores {reached}"
    else:
        gain = f"clears {_counted(reached, 'card')}" + (
            f" of rank {goal.name}" if goal.rank else ""
        )
    best = "The best line" if answer.proven else "The best line found in time"
    return (
        f"{best} {gain}, in {_counted(len(answer.moves), 'move')}" if reached else f"{best} {gain}"
    )


def _most_cards(answer: Answer, seconds: float) -> str:
    rules, start, goal = answer.reading.rules, answer.reading.start, Goal("cards")
    moves, proven = best_within(best_lines(rules, start, goal), seconds)
    most = answer._replace(goal=goal, moves=moves or []).reached
    if proven and not most:
        return "No card can be cleared"
    count = f"{'At most' if proven else 'At least'} {most} of {start.cards_left} cards"
    return f"{count} can be cleared: add --goal cards for that line"


def _coachs_game(answer: Answer) -> str:
    if answer.won is None:
        return "The coach plays this, and the last move turns up an unknown card"
    ending = "wins in" if answer.won else "is stuck after"
    length = _counted(len(answer.moves), "move")
    return f"Without peeking, the coach {ending} {length}{_scoring(answer)}"


def _scoring(answer: Answer) -> str:
    return f", scoring {answer.score}" if answer.reading.rules.plays_for_score else ""


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
