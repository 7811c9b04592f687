"""What `solve` finds for one deal, and how it is printed."""

import json
import textwrap
from enum import Enum, auto
from typing import NamedTuple

from game.cli.errors import CommandError
from game.coach.tripeaks import coach_game, coach_move
from game.deals.reader import Reading
from game.deals.unknown import face_up_cards, fill_in
from game.rules.deck import deck_text
from game.rules.notation import line_text
from game.rules.position import Move, Position
from game.rules.tripeaks import TriPeaks
from game.solve.games import make_solver


class Goal(Enum):
    ANY_WIN = auto()
    SHORTEST = auto()
    BEST_SCORE = auto()
    NO_PEEKING = auto()


class Answer(NamedTuple):
    reading: Reading
    goal: Goal
    moves: list[Move]
    winnable: bool | None  # None while any card is unknown
    won: bool | None  # by these moves; None if they stop at an unknown card


def find_answer(reading: Reading, goal: Goal) -> Answer:
    rules = reading.rules
    if goal is Goal.BEST_SCORE and not rules.plays_for_score:
        raise CommandError("--best-score needs --rules streaks: otherwise every win scores alike.")
    if reading.deal is None:
        return _advice(reading, goal)
    start = _start(reading)
    solver = make_solver(rules, start)
    if goal is Goal.NO_PEEKING:
        game = coach_game(rules, start)
        end = start
        for move in game:
            end = rules.play(end, move)
        return Answer(reading, goal, game, solver.can_win(start), won=not end.cards_left)
    if goal is Goal.SHORTEST:
        moves = solver.shortest_solution()
    else:
        moves = solver.best_solution() if goal is Goal.BEST_SCORE else solver.solution(start)
    return Answer(reading, goal, moves or [], winnable=bool(moves), won=bool(moves))


def _advice(reading: Reading, goal: Goal) -> Answer:
    """The coach never peeks, so no stand-in can sway it until one is turned up."""
    rules, known = reading.rules, set(reading.cards)
    unknown = f"{reading.cards.count(None)} cards are unknown"
    if not isinstance(rules, TriPeaks):
        raise CommandError(f"{unknown}. Go through the stock once, and give all 52.")
    if goal in (Goal.SHORTEST, Goal.BEST_SCORE):
        raise CommandError(f"{unknown}. The best win needs all 52, the face-down ones too.")
    position, won = _start(reading), None
    moves: list[Move] = []
    while won is None and known.issuperset(face_up_cards(rules, position)):
        if move := coach_move(rules, position):
            moves.append(move)
            position = rules.play(position, move)
        else:
            won = not position.cards_left
    return Answer(reading, Goal.NO_PEEKING, moves, None, won)


def as_json(answer: Answer) -> str:
    reading, rules = answer.reading, answer.reading.rules
    fields: dict[str, object] = {
        "cards": deck_text(reading.cards),
        "winnable": answer.winnable,
        "moves": line_text(rules, _start(reading), answer.moves),
        "rules": rules.text,
    }
    if rules.plays_for_score:
        fields["score"] = rules.play_all(_start(reading), answer.moves).score
    if answer.goal is Goal.NO_PEEKING:
        fields["won"] = answer.won
    if reading.note:
        fields["note"] = reading.note
    return json.dumps(fields)


def as_text(answer: Answer) -> str:
    if not answer.moves:
        return f"{_verdict(answer)}."
    moves = " ".join(line_text(answer.reading.rules, _start(answer.reading), answer.moves))
    line = textwrap.fill(moves, 78, initial_indent="  ", subsequent_indent="  ")
    return f"{_verdict(answer)}:\n{line}"


def table_read(reading: Reading) -> str:
    rules, cards = reading.rules, reading.cards
    rows = [deck_text([cards[slot] for slot in row]) for row in rules.layout.rows]
    return "\n  ".join(["Read as:", *rows, deck_text(cards[rules.layout.size :])])


def _verdict(answer: Answer) -> str:
    rules, deal = answer.reading.rules, answer.reading.deal
    number = deal.number if deal else None
    subject = f"{rules.title} deal {number}" if number else f"This {rules.title} deal"
    under = f"under {rules.text if rules.words else 'Classic'} rules"
    if answer.winnable is None:
        verdict = f"{subject} has unknown cards, so it has no verdict {under}"
    else:
        verdict = f"{subject} {'is winnable' if answer.winnable else 'cannot be won'} {under}"
    if answer.goal is Goal.NO_PEEKING:
        return f"{verdict}. {_coachs_game(answer)}"
    if not answer.winnable:
        return verdict
    fewest = ", the fewest possible," if answer.goal is Goal.SHORTEST else ""
    most = ", the most possible" if answer.goal is Goal.BEST_SCORE else ""
    length = f"{len(answer.moves)} moves{fewest}"
    return f"{subject} is winnable in {length} {under}{_scoring(answer)}{most}"


def _coachs_game(answer: Answer) -> str:
    if answer.won is None:
        return "The coach plays this, and the last move turns up an unknown card"
    ending = "wins in" if answer.won else "is stuck after"
    scoring = _scoring(answer)
    return f"Without peeking, the coach {ending} {len(answer.moves)} moves{scoring}"


def _scoring(answer: Answer) -> str:
    rules = answer.reading.rules
    return (
        f", scoring {rules.play_all(_start(answer.reading), answer.moves).score}"
        if rules.plays_for_score
        else ""
    )


def _start(reading: Reading) -> Position:
    return reading.rules.start(fill_in(reading.cards))
