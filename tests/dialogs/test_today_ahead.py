"""The views of Today that are written down for the next visit."""

import json
from datetime import timedelta

from game.dialogs.today import TodayDialog
from game.dialogs.today_ahead import DAYS_WRITTEN, TodayAhead
from tests.dialogs.test_today import note_done
from tests.support.sessions import NOW, run_background, visit


def written(session):
    return session.store.read("cache:today", dict)


def write(session):
    run_background(session)
    ahead = TodayAhead(session, lambda: "stamp")
    ahead.follow()
    if ahead.task:
        ahead.task.run(float("inf"))
    return ahead


def test_each_day_is_written_as_a_visit_on_that_day_shows_it():
    session = visit()
    note_done(session, "tripeaks")
    write(session)
    days = written(session)["days"]
    for ahead in range(DAYS_WRITTEN):
        later = visit("", session.storage, now=NOW + timedelta(ahead))
        run_background(later)
        shown = TodayDialog("today", later, None).view()
        assert days[str(later.today)]["dialog"] == json.loads(json.dumps(shown))
    assert [day["count"]["today-count"]["text"] for day in days.values()][:2] == ["1/4", "0/4"]


def test_the_record_stays_until_a_stone_is_earned():
    session = visit()
    ahead = write(session)
    ahead.follow()
    assert written(session)
    note_done(session, "puzzle")
    ahead.follow()
    assert written(session) is None
    ahead.task.run(float("inf"))
    assert written(session)["days"][str(session.today)]["count"]["today-count"]["text"] == "1/4"


def test_a_link_with_only_writes_none_and_leaves_none_that_its_wins_could_outdate():
    first = visit()
    write(first)
    write(visit("only=1", first.storage))
    assert written(first) is None
