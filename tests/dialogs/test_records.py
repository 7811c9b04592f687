"""The calendar, Statistics and Earlier games."""

from datetime import date, timedelta

from game.deals.deal import Origin
from game.records.result import Result
from game.rules.games import GAMES
from tests.support.dialogs import Opened, texts_in
from tests.support.sessions import NOW, command, deal, reload, visit, win, winnable_deal
from tests.support.veteran import veteran_storage

TODAY = NOW.date()


def note_daily(session, days_ago, *, moves=40, helped=False, game="tripeaks"):
    day, unaided = TODAY - timedelta(days_ago), None if helped else moves
    result = Result(GAMES[game], Origin.DAILY, 1, moves, unaided, day=day)
    session.results.note(f"{game}-{days_ago}-{moves}", result)


def stones_by_day(opened):
    days = [day["children"] for day in opened.children("daily-days") if day["data-won"] == ""]
    return {int(number["text"]): int(cairn["data-stones"]) for (_, number), (_, cairn) in days}


def built(opened):
    return sum(layer["data-built"] == "" for layer in opened.children("daily-cairn"))


def totals(opened):
    return [opened.text(f"total-{name}") for name in ("played", "won", "rate")]


def test_the_calendar_shows_each_days_stones_and_the_cairn_grows():
    opened = Opened(deal("tripeaks"), "daily")
    assert (built(opened), opened.text("daily-streak")) == (0, "")
    note_daily(opened.session, 1)
    note_daily(opened.session, 1, moves=50)
    note_daily(opened.session, 2, moves=50)
    note_daily(opened.session, 3, game="pyramid")
    note_daily(opened.session, 5, moves=50, helped=True)
    assert stones_by_day(opened) == {24: 3, 23: 2, 20: 1}
    assert opened.children("daily-days")[23]["aria-label"].endswith("won, 3 stones")
    assert (built(opened), opened.text("daily-stones")) == (3, "6 stones")
    assert opened.text("daily-streak") == "3 days in a row."
    opened.choose("game", "pyramid")
    assert stones_by_day(opened) == {22: 3}


def test_months_go_back_and_never_past_today():
    opened = Opened(deal("tripeaks"), "daily")
    opened.press("month", 1)
    days = opened.children("daily-days")
    assert [day["data-value"] for day in days if day["aria-current"]] == ["2026-12-25"]
    assert [day["disabled"] for day in days] == [None] * 25 + [""] * 6
    assert opened["daily-next"]["aria-disabled"]
    lengths = []
    for _ in range(12):
        opened.press("month", -1)
        lengths.append(len(opened.children("daily-days")))
    assert lengths == [30, 31, 30, 31, 31, 30, 31, 30, 31, 28, 31, 31]
    opened.press("month", 1)
    assert opened.children("daily-days")[0]["data-value"] == "2026-01-01"


def test_the_first_of_the_month_stands_under_its_weekday():
    opened = Opened(deal("tripeaks"), "daily")
    column = int(opened.children("daily-days")[0]["style"].removeprefix("grid-column-start:"))
    assert texts_in(opened["daily-week"])[column - 1] == "Tue"


def test_a_day_opens_its_deal_and_later_resumes_it():
    opened = Opened(deal("tripeaks"), "daily")
    session = opened.session
    opened.choose("game", "pyramid")
    opened.press("play", "2026-12-03")
    assert (session.game.rules.name, session.game.deal.day) == ("pyramid", date(2026, 12, 3))
    command(session, "draw")
    Opened(session, "daily").press("play")
    assert session.game.deal.day == TODAY
    Opened(session, "daily").press("play", "2026-12-03")
    assert session.game.history.cursor == 1


def test_statistics_say_why_the_game_on_the_table_is_not_in_the_rate():
    session = winnable_deal("tripeaks")
    opened = Opened(session, "statistics")
    assert (totals(opened), opened.shows("clear-ask")) == (["0", "0", "\N{EN DASH}"], False)
    win(session)
    command(session, "new-game", "draw")
    assert totals(opened) == ["2", "1", "100%"]
    assert "skips games under way" in opened.text("recent-caption")
    command(session, "new-game")
    assert totals(opened) == ["2", "1", "50%"]
    assert opened["total-ring"]["style"] == "--share:50%"
    assert [bar["class"] for bar in opened.children("recent-chart")] == ["won", None]
    assert texts_in(opened["statistics-levels"])[:2] == ["Medium", "0 of 1 won"]


def test_house_rules_are_counted_apart():
    session = deal("tripeaks", 617, rules="streaks")
    win(session)
    opened = Opened(session, "statistics")
    assert texts_in(opened["statistics-rules"]) == ["Classic", "Streak scoring"]
    assert totals(opened) == ["1", "1", "100%"]
    assert "Highest score" in texts_in(opened["statistics-bests"])
    opened.choose("rules", "classic")
    assert opened.text("total-played") == "0"
    opened.choose("game", "pyramid")
    assert not opened.shows("statistics-rules")


def test_clearing_asks_first_and_can_be_undone():
    opened = Opened(visit("game=tripeaks", veteran_storage(TODAY)), "statistics")
    assert (opened.dialog.standing_text(), opened.standing) == ("Checking…", "")
    before, stored = opened.dialog.view(), dict(opened.session.results.by_id)
    opened.press("ask")
    assert opened.dialog.focus == "clear-keep"
    opened.press("keep")
    assert opened.dialog.view() == before
    opened.press("ask")
    opened.press("clear")
    assert (opened.text("total-played"), opened.shows("clear-undo")) == ("0", True)
    assert stones_by_day(Opened(reload(opened.session), "daily")) == {}
    opened.press("undo")
    assert opened.dialog.view()[opened.dialog.focus]["hidden"] is None
    assert totals(opened) == [before[f"total-{name}"]["text"] for name in ("played", "won", "rate")]
    assert reload(opened.session).results.by_id == stored


def test_bringing_statistics_back_keeps_a_win_that_came_after_the_clearing():
    session = winnable_deal("tripeaks")
    command(session, "draw")
    opened = Opened(session, "statistics")
    opened.press("clear")
    win(reload(session))
    opened.press("undo")
    assert totals(Opened(reload(session), "statistics"))[:2] == ["1", "1"]


def test_earlier_games_lists_played_games_and_opens_one_as_it_was():
    session = deal("pyramid", 617, rules="strict")
    assert Opened(session, "earlier").shows("earlier-none")
    command(session, "draw", "draw", *["new-game"] * 20)
    opened = Opened(session, "earlier")
    (row,) = opened.children("earlier-games")
    name, details, progress = texts_in(row)
    assert (name, details.split(" · ")[0], progress) == ("Pyramid · Deal 617", "Strict", "2 moves")
    opened.press("reopen", row["data-value"])
    assert (session.game.deal.number, session.game.history.cursor) == (617, 2)
