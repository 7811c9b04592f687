"""The text that `solve` reads, from a file or standard input."""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from game.cli.errors import CommandError
from game.deals.errors import DealError
from game.deals.files import decode, refuse_binary
from game.deals.reader import MOST_FILE_BYTES
from game.text.deals import TOO_LONG

# An empty spreadsheet row is all separators, and Excel may name its separator on the first line.
BLANK_LINE = re.compile(r"""[\s,;|"'\ufeff\x00\x1a]*|"?sep=."?\s*""")
LONGEST_LINE = 10_000_000  # a longer one is taken to have no end


def open_source(name: str | None) -> io.BufferedReader:
    if name is None or name == "-":
        if sys.stdin.isatty():
            print("Type a deal number or 52 cards, then press Ctrl-D.", file=sys.stderr)
        return cast("io.BufferedReader", sys.stdin.buffer)
    try:
        return Path(name).open("rb")
    except OSError as error:
        advice = f" To solve deal {name}, pipe it in: echo {name} | ..." if name.isdigit() else ""
        raise CommandError(f"Cannot read {name}: {error.strerror}.{advice}") from None


def whole_text(source: io.BufferedReader) -> str:
    data = source.read(MOST_FILE_BYTES + 1)
    text = decode(data)
    if len(data) > MOST_FILE_BYTES:
        refuse_binary(text)
        raise DealError(TOO_LONG())
    return text


def numbered_lines(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, as soon as it has come."""
    encoding = json.detect_encoding(source.peek(4))
    text = io.TextIOWrapper(source, encoding, errors="replace", newline="")
    number, previous = 0, ""
    while line := text.readline(LONGEST_LINE):
        # A CSV writer on Windows can end one line with CR CR LF.
        number += not (line == "\r\n" and previous.endswith("\r"))
        previous = line
        refuse_binary(line)
        if len(line) == LONGEST_LINE:
            raise CommandError(f"Line {number} does not end. {TOO_LONG()}")
        if not BLANK_LINE.fullmatch(line):
            yield number, line
