"""The line on which `solve` tells a terminal what it is doing. A pipe or a file never gets it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic

CLEAR_LINE = "\r\x1b[K"
SECONDS_BETWEEN_UPDATES = 1.0


@contextmanager
def progress(task: str) -> Iterator[None]:
    """Shows the task, with its seconds once it is slow, and clears the line however it ends."""
    if not sys.stderr.isatty():
        yield
        return
    began, is_over = monotonic(), Event()

    def count_seconds() -> None:
        while not is_over.wait(SECONDS_BETWEEN_UPDATES):
            _show(f"{task}: still working after {monotonic() - began:.0f} s. Ctrl-C stops it.")

    counter = Thread(target=count_seconds, daemon=True)
    _show(task)
    counter.start()
    try:
        yield
    finally:
        is_over.set()
        counter.join()
        _show("")


def _show(text: str) -> None:
    print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)
