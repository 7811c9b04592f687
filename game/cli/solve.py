"""The `solve` command, from its input to what it prints."""

import io
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import cast

from game.cli.answer import Question, check_flags, find_answer
from game.cli.output import as_json, as_text, table_read
from game.cli.progress import progress
from game.deals.inputs import DealError, decode, open_text, read_house_rules
from game.deals.reader import MOST_FILE_BYTES, read_text
from game.deals.typed import Reading
from game.deals.unknown import check_face_up_cards
from game.rules import DEFAULT_GOAL, GAMES
from game.text.deals import NO_CARDS, NOT_TEXT, TOO_LONG

# An empty spreadsheet row is all separators, and Excel may name its separator on the first line.
BLANK_LINE = re.compile(r'[^\w?]*|"?sep=."?\s*')
LONGEST_LINE = 10_000_000  # a longer one is taken to have no end


def solve(options: Namespace) -> bool:
    """Prints the answer for each deal, and returns whether every deal got one."""
    check_flags(options.search, options.goal)
    if options.rules is not None:
        options.rules = read_house_rules(options.game, options.rules)
    with _open(options.file) as source:
        if options.each_line:
            return _solve_each_line(source, options)
        text = decode(source.read(MOST_FILE_BYTES + 1))
    try:
        reading = _read(text, options)
    except DealError:
        if _has_a_deal_on_each_line(text, options):
            raise DealError("This holds several deals. Add --each-line to solve them.") from None
        raise
    _print_answer(reading, options)
    return True


def _open(name: str) -> io.BufferedReader:
    if name == "-":
        if sys.stdin.isatty():
            print("Type a deal number or the cards, then press Ctrl-D.", file=sys.stderr)
        return cast("io.BufferedReader", sys.stdin.buffer)
    try:
        return Path(name).open("rb")
    except OSError as error:
        advice = f" To solve deal {name}, pipe it in: echo {name} | ..." if name.isdigit() else ""
        raise DealError(f"Cannot read {name}: {error.strerror}.{advice}") from None


def _solve_each_line(source: io.BufferedReader, options: Namespace) -> bool:
    is_all_answered, number = True, 0
    for number, line in _numbered_lines(source):
        try:
            _print_answer(_read(line, options), options, number)
        except DealError as error:
            is_all_answered = False
            print(f"Line {number}: {error}", file=sys.stderr)
            if options.json:
                print(json.dumps({"line": number, "error": str(error)}), flush=True)
    if not number:
        raise DealError(NO_CARDS())
    return is_all_answered


def _numbered_lines(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, as soon as it has come."""
    text = open_text(source)
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), start=1):
        if "\0" in line:
            raise DealError(NOT_TEXT())
        if len(line) == LONGEST_LINE:
            raise DealError(f"Line {number} does not end. {TOO_LONG()}")
        if not BLANK_LINE.fullmatch(line):
            yield number, line


def _read(text: str, options: Namespace) -> Reading:
    classic = GAMES[options.game]
    reading = read_text(text, options.rules or classic, date.today())
    named, deal = reading.rules, reading.deal
    # A daily puzzle or challenge is of whichever game its date gives.
    chooses_its_game = deal and deal.mode.is_set_task and deal.day and not options.rules
    if named.name != options.game and not chooses_its_game:
        advice = f"Use `solve {named.name}`."
        raise DealError(f"This is a {named.title} deal, not a {classic.title} one. {advice}")
    rules = options.rules or named
    check_face_up_cards(rules, reading.start, reading.unknown)
    return reading._replace(rules=rules)


def _has_a_deal_on_each_line(text: str, options: Namespace) -> bool:
    """Whether most of its first five lines are deals in themselves."""
    lines = [*filter(str.strip, text.splitlines())][:5]
    return len(lines) > 1 and 2 * sum(_is_deal(line, options) for line in lines) > len(lines)


def _is_deal(text: str, options: Namespace) -> bool:
    try:
        return _read(text, options).deal is not None
    except DealError:
        return False


def _print_answer(reading: Reading, options: Namespace, line: int | None = None) -> None:
    label, task = (f"Line {line}: ", f"Solving line {line}") if line else ("", "Solving")
    own_goal = reading.deal.goal if reading.deal and not options.search else None
    goal = options.goal or own_goal or DEFAULT_GOAL
    with progress(task):
        answer = find_answer(Question(reading, options.search, goal, options.seconds))
    output = as_json(answer) if options.json else label + as_text(answer)
    if reading.note:
        print(label + reading.note, file=sys.stderr)
    if not options.json and sys.stdout.isatty():  # no reader can tell a deck in another order
        print(label + table_read(reading))
    elif not options.json and (reading.note or not reading.has_suits):
        print(label + table_read(reading), file=sys.stderr)  # the moves name these cards
    print(output, flush=True)
