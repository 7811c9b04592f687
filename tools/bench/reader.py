"""Whether the deal reader's time grows in step with the length of an awkward text."""

from contextlib import suppress
from datetime import date
from time import process_time

from game.deals.inputs import DealError
from game.deals.reader import MOST_BYTES, read_text
from game.rules.tripeaks import TRIPEAKS
from tools.bench.common import heading, row

GROWTH = 8
STARTS = ("", "Deal", "7", "daily", "Pyramid (", "Cairn Solitaire, Pyramid", "?cards=", "?deal=1")
RUNS = (
    *(" ", "\n", "\r", "_", "#", "?", "x", "1", "1 ", "1,", "-1", "7H", "7 ", "7H\n", "ace ", "of"),
    *("deal ", "deck ", "no", "&", "&#", "%2", "&deal=1", " ?deal=1", "\\u", "\u0301\u0323"),
    *("pyramid", "pyramid (a", "a,", "Cairn ", "Cairn Solitaire, Pyramid ", "\ufdfa"),
    *(
        "-",
        "-- ",
        "Stock:",
        "Row 1: 7H ",
        "daily ",
        "puzzle ",
        "(a ",
        "under a",
        "7H]",
        "a\n",
        "1\n",
    ),
)


def _seconds(start: str, run: str, size: int) -> float:
    text = start + run * ((size - 100) // len(run.encode())) + "x"
    began = process_time()
    with suppress(DealError):
        read_text(text, TRIPEAKS, date.today())
    return process_time() - began


def report() -> None:
    short = MOST_BYTES // GROWTH
    timed = [max((_seconds(start, run, short), start, run) for start in STARTS) for run in RUNS]
    print(f"The slowest awkward texts of 64 KB. A ratio of {GROWTH**2} would be quadratic.")
    heading("Start", "Repeated", "ms", f"Ratio to 1/{GROWTH} of the length")
    for short_seconds, start, run in sorted(timed, reverse=True)[:5]:
        seconds = _seconds(start, run, MOST_BYTES)
        row(ascii(start), ascii(run), round(1000 * seconds), f"{seconds / short_seconds:.1f}")
