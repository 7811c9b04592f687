"""Long runs: tasks spread over all cores, with progress, and a journal to resume from."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from datetime import timedelta
from itertools import islice
from multiprocessing import get_context
from os import cpu_count
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

TASKS_AHEAD = 4  # for each worker, so that one slow task does not leave the others idle


def positive(text: str) -> int:
    """Reads a command's option that counts something."""
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def add_options(parser: ArgumentParser) -> None:
    """Gives a command the options that every long run has: `out` and `workers`."""
    parser.add_argument(
        "--out", type=Path, required=True, help="the folder for the results and their journals"
    )
    parser.add_argument(
        "--workers", type=positive, default=cpu_count() or 1, help="default: one for each core"
    )


def results(
    work: Callable[[Task], Result], tasks: Iterable[Task], journal: Path, workers: int
) -> Generator[Result, None, None]:
    """`work(task)` for each task, in order. The tasks may be endless: close this to stop.

    Each result goes into the journal under its task's `repr`, and a later run takes it from there.
    So a task must hold all that its result depends on, and a result must be plain JSON data.
    The workers import `work`, so it cannot be a lambda or be defined in a `__main__.py`.
    """
    known = _read_journal(journal)
    # Every platform has spawn, so a tool that works on one works on all.
    pool = ProcessPoolExecutor(workers, get_context("spawn"))

    def start(task: Task) -> tuple[str, Future[Result] | None]:
        return repr(task), None if repr(task) in known else pool.submit(work, task)

    starting = map(start, tasks)
    try:
        started = deque(islice(starting, TASKS_AHEAD * workers))
        while started:
            key, future = started.popleft()
            if future:
                entry = json.dumps([key, future.result()])
                with journal.open("a") as file:
                    print(entry, file=file)
                _, known[key] = json.loads(entry)  # the same types as a resumed run gets
            yield known[key]
            started.extend(islice(starting, 1))
    finally:
        pool.shutdown(cancel_futures=True)


def _read_journal(journal: Path) -> dict[str, Any]:
    """The results so far. A line that an interruption cut short is removed."""
    journal.parent.mkdir(parents=True, exist_ok=True)
    with journal.open("a+b") as file:
        file.seek(0)
        lines = [line for line in file if line.endswith(b"\n")]
        file.truncate(sum(map(len, lines)))
    return dict(map(json.loads, lines))


def with_progress(name: str, items: Iterable[Result], total: int) -> Iterator[Result]:
    """The first `total` items, with a line on stderr for each hundredth of them."""
    began = monotonic()
    for done, item in enumerate(islice(items, total), 1):
        if 100 * done // total > 100 * (done - 1) // total:
            taken = timedelta(seconds=round(monotonic() - began))
            print(f"{name}: {done:,} of {total:,} after {taken}", file=sys.stderr, flush=True)
        yield item
