"""Long runs: their order, their journal and their progress."""

from contextlib import closing
from itertools import count, islice
from math import factorial
from operator import neg

import pytest

from tools.batch import results, with_progress


def test_endless_tasks_give_their_results_in_order(tmp_path):
    with closing(results(factorial, count(), tmp_path / "new" / "journal", workers=2)) as found:
        assert list(islice(found, 12)) == [factorial(number) for number in range(12)]


def test_a_run_resumes_after_an_interruption_in_the_middle_of_a_line(tmp_path):
    journal = tmp_path / "journal"
    assert list(results(factorial, [3, 4, 5], journal, 1)) == [6, 24, 120]
    journal.write_bytes(journal.read_bytes()[:-4])
    # Other work shows which tasks are done again.
    assert list(results(neg, [3, 4, 5, 6], journal, 1)) == [6, 24, -5, -6]
    assert list(results(factorial, [6, 5, 4], journal, 1)) == [-6, -5, 24]


def test_a_failing_task_stops_the_run_and_keeps_what_was_done(tmp_path):
    with pytest.raises(ValueError, match="negative"):
        list(results(factorial, [3, -1], tmp_path / "journal", 1))
    assert list(results(neg, [3, -1], tmp_path / "journal", 1)) == [6, 1]


def test_progress_takes_a_hundred_lines(capsys):
    assert list(with_progress("deals", count(), 1000)) == list(range(1000))
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) == 100
    assert lines[-1].startswith("deals: 1,000 of 1,000 after ")
