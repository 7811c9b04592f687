"""The text that `solve` reads, from a file or standard input."""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from game.cli.errors import CommandError
from game.text.deals import NOT_TEXT, TOO_LONG

# An empty spreadsheet row is all separators, and Excel may name its separator on the first line.
BLANK_LINE = re.compile(r'[^\w?]*|"?sep=."?\s*')
LONGEST_LINE = 10_000_000  # a longer one is taken to have no end


def open_source(name: str | None) -> io.BufferedReader:
    if name is None or name == "-":
        if sys.stdin.isatty():
            print("Type a deal number or the cards, then press Ctrl-D.", file=sys.stderr)
        return cast("io.BufferedReader", sys.stdin.buffer)
    try:
        return Path(name).open("rb")
    except OSError as error:
        advice = f" To solve deal {name}, pipe it in: echo {name} | ..." if name.isdigit() else ""
        raise CommandError(f"Cannot read {name}: {error.strerror}.{advice}") from None


def numbered_lines(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, as soon as it has come."""
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)), errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), start=1):
        if "\0" in line:
            raise CommandError(NOT_TEXT())
        if len(line) == LONGEST_LINE:
            raise CommandError(f"Line {number} does not end. {TOO_LONG()}")
        if not BLANK_LINE.fullmatch(line):
            yield number, line
