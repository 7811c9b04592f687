"""Statistics and Earlier games."""

from tests.support.dialogs import Opened, texts_in
from tests.support.sessions import NOW, command, deal, reload, visit, win, winnable_deal
from tests.support.veteran import veteran_storage

TODAY = NOW.date()


def totals(opened):
    return [opened.text(f"total-{name}") for name in ("played", "won", "rate")]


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
    assert Opened(reload(opened.session), "today").text("today-days") == "0"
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
