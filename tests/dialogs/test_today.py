"""Today: the four tasks, the way from one to the next, the streak, the calendar and the badges."""

from datetime import date, timedelta

import pytest

from game.deals import challenges
from game.deals.deal import Origin
from game.records.result import Result
from game.rules.games import GAMES
from game.session import rewards
from game.session.today import TASKS, open_task, task_of
from game.text.language import language
from tests.support.dialogs import Opened, texts_in
from tests.support.sessions import NOW, act, command, deal, run_background, view, visit, win

TODAY = NOW.date()


def note_done(session, task, day=TODAY, *, helped=False):
    if task in GAMES:
        result = Result(GAMES[task], Origin.DAILY, 1, 40, None if helped else 40, day=day)
        session.results.note(f"{task}-{day}", result)
    else:
        session.store.write(f"{task}:{day}", {"solved": True, "helped": helped, "retried": False})
        session.puzzles.read(f"{task}:{day}")


def on_table(session):
    return task_of(session.game), session.game.deal.day


def way_on(session):
    run_background(session)
    button = view(session)["win-next"]
    return button["text"]


def test_each_task_shows_its_stones_and_the_button_counts_them():
    opened = Opened(deal("tripeaks"), "today")
    note_done(opened.session, "tripeaks")
    note_done(opened.session, "puzzle", helped=True)
    assert [opened[f"today-{task}-stones"]["data-stones"] for task in TASKS] == ["3", "0", "0", "2"]
    assert [task for task in TASKS if opened[f"today-{task}"]["data-next"] == ""] == ["pyramid"]
    assert opened.text("today-puzzle-state") == "Done, 2 stones"
    sentence = challenges.sentence(*challenges.challenge_of(TODAY))
    assert opened.text("today-challenge-note") == sentence
    assert (opened.text("today-stones"), opened.shows("today-ending")) == ("5", False)
    assert view(opened.session)["today"]["title"] == "2 of 4 done"


def test_no_figure_shows_until_the_records_are_read():
    session = deal("tripeaks")
    session.read_records_again()
    shown = Opened(session, "today").dialog.view()
    assert (shown["today-figures"]["hidden"], shown["today-progress"]["text"]) == ("", "")
    assert "today-count" not in view(session)
    assert not session.reading.is_done


def test_each_win_leads_on_and_the_last_ends_the_day():
    session = deal("tripeaks", 617)
    command(session, "draw")
    own = session.game.id
    note_done(session, "challenge")
    Opened(session, "today").press("play", "pyramid")
    win(session)
    assert way_on(session) == "Next: Puzzle"
    command(session, "next-today")
    win(session)
    assert way_on(session) == "Next: TriPeaks"
    command(session, "next-today")
    win(session)
    assert way_on(session) == "All done! See your day"
    button = view(session)["win-next"]
    assert button["data-command"] is None
    assert Opened(session, button["data-opens"], button["data-topic"]).shows("today-ending")
    command(session, "next-today")
    assert (session.game.id, session.game.history.cursor) == (own, 1)


def test_new_game_passes_over_a_challenge_and_never_revives_a_game_that_was_given_up():
    session = deal("pyramid")
    command(session, "draw", "new-game")
    for task in GAMES:
        note_done(session, task)
    Opened(session, "today").press("play", "challenge")
    command(session, "new-game")
    assert on_table(session) == ("puzzle", TODAY)
    note_done(session, "puzzle")
    command(session, "next-today")
    assert on_table(session) == ("challenge", TODAY)
    run_background(session)
    command(session, "new-game")
    game = session.game
    assert (game.rules.name, game.deal.day, game.history.cursor) == ("pyramid", None, 0)


def test_an_earlier_days_win_leads_to_today_until_that_counts_and_names_its_day():
    session, yesterday = deal("tripeaks"), TODAY - timedelta(1)
    act(session, open_task(session, yesterday, "tripeaks"))
    win(session)
    assert way_on(session) == f"Next: TriPeaks · {language.formats.short_day(TODAY)}"
    command(session, "next-today")
    assert on_table(session) == ("tripeaks", TODAY)
    win(session)
    act(session, open_task(session, yesterday, "pyramid"))
    win(session)
    assert way_on(session) == f"Next: Puzzle · {language.formats.short_day(yesterday)}"


def test_an_earlier_day_has_three_tasks_which_resume_and_lead_to_each_other():
    opened, day = Opened(deal("tripeaks"), "today"), date(2026, 12, 3)
    session = opened.session
    note_done(session, "puzzle")
    opened.press("day", day)
    assert [task for task in TASKS if not opened.shows(f"today-{task}")] == ["challenge"]
    assert opened.text("today-progress") == "0 of 3 done"
    opened.press("play", "pyramid")
    command(session, "draw", "next-today")
    assert on_table(session) == ("puzzle", day)
    opened.press("play", "pyramid")
    assert (on_table(session), session.game.history.cursor) == (("pyramid", day), 1)


def test_any_task_counts_for_the_streak_and_a_win_tells_of_it():
    session = visit("game=tripeaks&daily=today")
    for days_ago, task in ((1, "puzzle"), (2, "pyramid"), (4, "tripeaks")):
        note_done(session, task, TODAY - timedelta(days_ago))
    assert Opened(session, "today").text("today-days") == "2"
    win(session)
    assert rewards.news(session) == ["3 days in a row."]


def test_the_win_that_earns_a_badge_says_so():
    session = visit("game=tripeaks&daily=today")
    for number in range(1, 10):
        note_done(session, "puzzle", date(2026, 12, number))
    win(session)
    run_background(session)
    assert rewards.news(session)[-1] == "Bronze badge earned for December 2026."
    note_done(session, "puzzle")
    assert rewards.news(session) == ["1 day in a row."]


@pytest.mark.parametrize(("days", "badges"), [(9, 0), (10, 1), (19, 1), (20, 2), (29, 2), (30, 3)])
def test_a_past_month_shows_its_badges(days, badges):
    opened = Opened(deal("tripeaks"), "today")
    for number in range(days):
        note_done(opened.session, "puzzle", date(2026, 11, number + 1))
    opened.press("month", -1)
    earned = [opened[f"today-{name}"]["data-earned"] == "" for name in ("bronze", "silver", "gold")]
    assert earned == [place < badges for place in range(3)]
    assert opened.children("today-calendar")[0]["aria-label"] == "1 November 2026, 1 of 3 done"


def test_months_go_back_and_never_past_today():
    opened = Opened(deal("tripeaks"), "today")
    opened.press("month", 1)
    days = opened.children("today-calendar")
    assert [day["data-value"] for day in days if day["aria-current"]] == ["2026-12-25"]
    assert [day["disabled"] for day in days] == [None] * 25 + [""] * 6
    assert opened["today-next-month"]["aria-disabled"]
    lengths = []
    for _ in range(12):
        opened.press("month", -1)
        lengths.append(len(opened.children("today-calendar")))
    assert lengths == [30, 31, 30, 31, 31, 30, 31, 30, 31, 28, 31, 31]
    opened.press("month", 1)
    assert opened.children("today-calendar")[0]["data-value"] == "2026-01-01"


def test_the_first_of_the_month_stands_under_its_weekday():
    opened = Opened(deal("tripeaks"), "today")
    column = int(opened.children("today-calendar")[0]["style"].split("grid-column-start:")[1])
    assert texts_in(opened["today-week"])[column - 1] == "Tue"


def test_the_shared_day_has_only_its_stones_and_the_streak():
    opened = Opened(deal("tripeaks"), "today")
    session, stone = opened.session, "\N{ROCK}"
    session.site = "https://example.org/"
    for task in TASKS:
        note_done(session, task, helped=task == "challenge")
    note_done(session, "puzzle", TODAY - timedelta(1))
    shared = Opened(session, "share", opened["today-share"]["data-topic"])["share-text"]["value"]
    assert shared.splitlines() == [
        "Cairn Solitaire \N{MIDDLE DOT} 25 December 2026",
        f"TriPeaks {stone * 3}",
        f"Pyramid {stone * 3}",
        f"Challenge {stone * 2}",
        f"Puzzle {stone * 3}",
        "2 days in a row.",
        "https://example.org/?show=today",
    ]


def test_a_frame_with_one_game_shows_none_of_it():
    session = visit("daily=today&only=1")
    win(session)
    assert (way_on(session), rewards.news(session)) == ("Next deal", [])
    assert "today-count" not in view(session)
