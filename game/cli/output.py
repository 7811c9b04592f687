"""How `solve` prints an answer."""

import json
import textwrap

from game.cli.answer import Answer
from game.deals.typed import Reading
from game.rules import deck_text
from game.rules.notation import line_text, position_text

CARD_WIDTH = 4  # a code and two spaces


def as_json(answer: Answer) -> str:
    reading, rules = answer.reading, answer.reading.rules
    fields: dict[str, object] = {
        "game": rules.name,
        "cards": deck_text(reading.cards) if reading.is_whole else None,
        "position": position_text(reading.start, reading.unknown),
        "winnable": answer.winnable,
        "moves": line_text(rules, reading.start, answer.moves),
        "rules": rules.text,
        "goal": answer.goal.name,
        **answer.fields(),
    }
    if (target := _target(answer)) is not None:
        fields["target"] = target
    if reading.note:
        fields["note"] = reading.note
    return json.dumps(fields)


def as_text(answer: Answer) -> str:
    reading = answer.reading
    moves = " ".join(line_text(reading.rules, reading.start, answer.moves))
    line = textwrap.fill(moves, 78, initial_indent="  ", subsequent_indent="  ")
    summary = f"{_subject(reading)} {answer.finding()}"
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


def _target(answer: Answer) -> int | None:
    """The target of a puzzle or a challenge, unless another goal was asked for."""
    deal = answer.reading.deal
    if deal and deal.mode.is_set_task and deal.goal.name == answer.goal.name:
        return deal.goal.target
    return None


def _subject(reading: Reading) -> str:
    game, deal = reading.rules.title, reading.deal
    if deal and deal.number:
        return f"{game} deal {deal.number}"
    if deal and deal.mode.is_set_task:
        return " ".join((game, *deal.reference))
    return f"This {game} {'deal' if reading.is_whole else 'position'}"
