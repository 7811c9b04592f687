"""The `solve` command."""

import json
import sys
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.cli.answer import Goal, as_json, as_text, find_answer, table_read
from game.cli.errors import BAD_INPUT, CommandError
from game.cli.source import numbered_lines, open_source, whole_text
from game.deals.errors import DealError
from game.deals.house_rules import read_house_rules
from game.deals.reader import Reading, read_deal, read_text
from game.deals.unknown import check_face_up_cards
from game.rules.base import Rules
from game.rules.games import GAMES
from game.rules.tripeaks import TriPeaks
from game.text.deals import NO_CARDS, SEVERAL_DEALS

CLEAR_LINE = "\r\x1b[K"


class Request(NamedTuple):
    game: str
    rules: Rules | None  # None leaves them to the text
    goal: Goal
    wants_json: bool


def make_request(game: str, words: str | None, goal: Goal, wants_json: bool) -> Request:
    if goal in (Goal.BEST_SCORE, Goal.NO_PEEKING) and not isinstance(GAMES[game], TriPeaks):
        raise CommandError("--best-score and --no-peeking are for TriPeaks only.")
    rules = None if words is None else read_house_rules(game, words)
    return Request(game, rules, goal, wants_json)


def solve(request: Request, file: str | None, *, each_line: bool) -> int:
    with open_source(file) as source:
        if each_line:
            return _solve_each_line(numbered_lines(source), request)
        text = whole_text(source)
    try:
        _solve_one(text, request)
    except DealError as error:
        if str(error) == SEVERAL_DEALS() or sum(map(_is_deck, text.splitlines()[:5])) > 1:
            raise CommandError("This holds several deals. Add --each-line to solve them.") from None
        raise
    return 0


def _is_deck(text: str) -> bool:
    try:
        return read_deal(text).number is None
    except DealError:
        return False


def _solve_each_line(lines: Iterable[tuple[int, str]], request: Request) -> int:
    status = number = 0
    for number, line in lines:
        _show_progress(f"Solving line {number}")
        try:
            _solve_one(line, request, label=f"Line {number}: ")
        except (DealError, CommandError) as error:
            status = BAD_INPUT
            _show_progress("")
            print(f"Line {number}: {error}", file=sys.stderr)
            if request.wants_json:
                print(json.dumps({"line": number, "error": str(error)}), flush=True)
    if not number:
        raise DealError(NO_CARDS())
    return status


def _solve_one(text: str, request: Request, label: str = "") -> None:
    reading = _read(text, request)
    answer = find_answer(reading, request.goal)
    _show_progress("")
    if reading.note:
        print(label + reading.note, file=sys.stderr)
    if request.wants_json:
        print(as_json(answer), flush=True)
        return
    if reading.note or not reading.has_suits:  # the moves name cards as they were read
        print(label + table_read(reading), file=sys.stderr)
    print(label + as_text(answer), flush=True)


def _read(text: str, request: Request) -> Reading:
    classic = GAMES[request.game]
    reading = read_text(text, request.rules or classic, date.today())
    named = reading.rules
    if named.name != request.game:
        advice = f"Use `solve {named.name}`."
        raise CommandError(f"This is a {named.title} deal, not a {classic.title} one. {advice}")
    rules = request.rules or named
    check_face_up_cards(rules, reading.cards)
    return reading._replace(rules=rules)


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)
