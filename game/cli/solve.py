"""The `solve` command."""

import json
import re
import sys
import textwrap
from argparse import Namespace
from pathlib import Path

from game.cli.errors import BAD_INPUT, CommandError
from game.deals.deal import Deal
from game.deals.errors import DealError
from game.deals.files import decode
from game.deals.reader import MOST_BYTES, read_deal
from game.rules.deck import deck_text
from game.rules.games import GAMES
from game.rules.notation import line_text
from game.solve.games import make_solver
from game.text import deals as wording

# An empty spreadsheet row is all separators, and Excel may name its separator on the first line.
BLANK_LINE = re.compile(r"""[\s,;|"'\ufeff]*|"?sep=."?\s*""")
MOST_FILE_BYTES = 4 * MOST_BYTES + 4  # one deal's text in the widest encoding
CLEAR_LINE = "\r\x1b[K"


def solve(options: Namespace) -> int:
    try:
        if options.each_line:
            return _solve_each_line(decode(_read(options.file, -1)), options)
        data = _read(options.file, MOST_FILE_BYTES + 1)
        if len(data) > MOST_FILE_BYTES:
            raise DealError(wording.TOO_LONG())
        deal = _read_one_deal(decode(data))
    except DealError as error:
        raise CommandError(error) from None
    print(_report(deal, options))
    return 0


def _read(name: str | None, most_bytes: int) -> bytes:
    if name is None or name == "-":
        if sys.stdin.isatty():
            print("Type a deal number or 52 cards, then press Ctrl-D.", file=sys.stderr)
        return sys.stdin.buffer.read(most_bytes)
    try:
        with Path(name).open("rb") as file:
            return file.read(most_bytes)
    except OSError as error:
        advice = f" To solve deal {name}, pipe it in: echo {name} | ..." if name.isdigit() else ""
        raise CommandError(f"Cannot read {name}: {error.strerror}.{advice}") from None


def _read_one_deal(text: str) -> Deal:
    try:
        return read_deal(text)
    except DealError as error:
        if len(text) <= MOST_BYTES and sum(map(_is_deal, text.splitlines()[:5])) > 1:
            raise DealError("This holds several deals. Add --each-line to solve them.") from error
        raise


def _is_deal(text: str) -> bool:
    try:
        read_deal(text)
    except DealError:
        return False
    return True


def _solve_each_line(text: str, options: Namespace) -> int:
    numbered = enumerate(re.split(r"\r*\n|\r", text), start=1)
    lines = [(number, line) for number, line in numbered if not BLANK_LINE.fullmatch(line)]
    if not lines:
        raise DealError(wording.NO_CARDS())
    status = 0
    for done, (number, line) in enumerate(lines):
        _show_progress(f"Solving {done + 1} of {len(lines)}")
        try:
            report = _report(read_deal(line), options)
        except DealError as error:
            status = BAD_INPUT
            _show_progress("")
            print(f"Line {number}: {error}", file=sys.stderr)
            if options.json:
                print(json.dumps({"line": number, "error": str(error)}), flush=True)
        else:
            _show_progress("")
            print(report if options.json else f"Line {number}: {report}", flush=True)
    return status


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)


def _report(deal: Deal, options: Namespace) -> str:
    rules = GAMES[options.game]
    solver = make_solver(rules, rules.start(deal.deck))
    solution = solver.shortest_solution() if options.shortest else solver.solution(solver.start)
    moves = line_text(rules, solver.start, solution or [])
    if options.json:
        return json.dumps({"cards": deck_text(deal.deck), "winnable": bool(moves), "moves": moves})
    subject = f"{rules.title} deal {deal.number}" if deal.number else f"This {rules.title} deal"
    if not moves:
        return f"{subject} cannot be won."
    fewest = ", the fewest possible" if options.shortest else ""
    line = textwrap.fill(" ".join(moves), 78, initial_indent="  ", subsequent_indent="  ")
    return f"{subject} is winnable in {len(moves)} moves{fewest}:\n{line}"
