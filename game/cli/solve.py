"""The `solve` command."""

import json
import sys
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.cli.answer import Search, find_answer
from game.cli.errors import BAD_INPUT, CommandError
from game.cli.output import as_json, as_text, table_read
from game.cli.source import numbered_lines, open_source
from game.deals.deal import Origin
from game.deals.errors import DealError
from game.deals.files import decode
from game.deals.reader import MOST_FILE_BYTES, read_text
from game.deals.typed import Reading
from game.deals.unknown import check_face_up_cards
from game.rules.base import Rules
from game.rules.games import GAMES
from game.rules.goal import CLEAR, Goal
from game.text.deals import NO_CARDS

CLEAR_LINE = "\r\x1b[K"


class Request(NamedTuple):
    """The command's arguments. What is None is left to the text."""

    game: str
    rules: Rules | None
    goal: Goal | None
    search: Search | None
    seconds: float | None
    wants_json: bool


def solve(request: Request, file: str | None, *, each_line: bool) -> int:
    if request.search and request.goal not in (None, CLEAR):
        raise CommandError(f"{request.search} is for clearing the table, so leave out --goal.")
    with open_source(file) as source:
        if each_line:
            return _solve_each_line(numbered_lines(source), request)
        text = decode(source.read(MOST_FILE_BYTES + 1))
    try:
        _solve_one(text, request)
    except DealError:
        lines = [*filter(str.strip, text.splitlines())][:5]
        if len(lines) > 1 and 2 * sum(_is_deal(line, request) for line in lines) > len(lines):
            raise CommandError("This holds several deals. Add --each-line to solve them.") from None
        raise
    return 0


def _is_deal(text: str, request: Request) -> bool:
    try:
        return read_text(text, GAMES[request.game], date.today()).deal is not None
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
    goal = request.goal or (reading.deal.goal if reading.deal and not request.search else CLEAR)
    answer = find_answer(reading, request.search, goal, request.seconds)
    output = as_json(answer) if request.wants_json else label + as_text(answer, request.seconds)
    _show_progress("")
    if reading.note:
        print(label + reading.note, file=sys.stderr)
    if not request.wants_json and (reading.note or not reading.has_suits):
        print(label + table_read(reading), file=sys.stderr)  # the moves name these cards
    print(output, flush=True)


def _read(text: str, request: Request) -> Reading:
    classic = GAMES[request.game]
    reading = read_text(text, request.rules or classic, date.today())
    named, deal = reading.rules, reading.deal
    chooses_its_game = deal and deal.origin is Origin.PUZZLE and deal.day and not request.rules
    if named.name != request.game and not chooses_its_game:
        advice = f"Use `solve {named.name}`."
        raise CommandError(f"This is a {named.title} deal, not a {classic.title} one. {advice}")
    rules = request.rules or named
    check_face_up_cards(rules, reading.start, reading.unknown)
    return reading._replace(rules=rules)


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)
