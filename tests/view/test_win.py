import pytest

from game.session import rewards
from game.share import texts
from tests.support.helpers import each_game, first_winnable
from tests.support.sessions import (
    act,
    command,
    deal,
    play,
    reload,
    run_background,
    stones_in_results,
    totals,
    view,
    visit,
    win,
    winnable_deal,
)
from tools.harness.memory_storage import MemoryStorage


def panel(session, name):
    return view(session)[f"win-{name}"]["text"]


def earned(session):
    return [stone["data-earned"] == "" for _, stone in view(session)["win-stones"]["children"]]


def win_at_par(session):
    run_background(session)
    play(session, session.game.best_line)


@each_game
def test_par_is_perfect_and_earns_three_stones(game):
    session = winnable_deal(game)
    assert view(session)["win"]["hidden"] == ""
    win_at_par(session)
    par = session.game.par
    assert (panel(session, "title"), earned(session)) == ("Perfect", [True] * 3)
    best = game == "tripeaks" and f"{len(session.game.history.position.stock)} cards to spare"
    assert panel(session, "result") == (f"{best} · Score 280" if best else f"{par} moves")
    assert panel(session, "best") == f"Best possible: {best or f'{par} moves'}"
    assert stones_in_results(session) == 3


def test_a_stone_that_was_missed_lies_on_top_of_those_earned():
    session = winnable_deal("pyramid")
    command(session, "hint")
    win_at_par(session)
    _, top = view(session)["win-stones"]["children"][-1]
    assert earned(session) == [True, True, False]
    assert top["children"][1][1]["text"] == "Without help: not earned"


def test_only_the_first_win_offers_sound():
    session = winnable_deal("tripeaks")
    rewards.note_sound_offer(session)
    win(session)
    rewards.note_sound_offer(session)
    assert view(session)["win-sound"]["hidden"] is None
    command(session, "new-game")
    win(session)
    assert (
        view(session)["win-sound"]["hidden"] == view(reload(session))["win-sound"]["hidden"] == ""
    )


def test_taking_the_offer_turns_sound_on_for_good():
    session = winnable_deal("tripeaks")
    win(session)
    command(session, "sound-on")
    assert (view(session)["win-sound"]["hidden"], reload(session).is_on("sound")) == ("", True)


@pytest.mark.parametrize("query", ["sound=on", "only=1"])
def test_some_links_get_no_offer_of_sound(query):
    session = visit(f"deal=617&{query}")
    win(session)
    assert view(session)["win-sound"]["hidden"] == ""


def test_a_won_daily_leads_back_to_the_game_that_it_set_aside():
    first = winnable_deal("tripeaks")
    command(first, "draw")
    session = visit("game=tripeaks&daily=today", first.storage)
    win(session)
    assert [view(session)[f"{at}-way-back"]["hidden"] for at in ("win", "offer")] == [None, ""]
    command(session, "way-back")
    assert session.game.id == first.game.id


def test_a_long_win_with_help_earns_one_stone():
    session = winnable_deal("pyramid")
    command(session, "hint", *["draw"] * 50)
    play(session, session.game.solver.solution(session.game.history.position))
    assert (panel(session, "title"), earned(session)) == ("You won", [True, False, False])
    assert stones_in_results(session) == 1


def test_help_after_a_win_takes_no_stone_away():
    session = winnable_deal("tripeaks")
    win_at_par(session)
    command(session, "watch", "cancel")
    assert earned(session) == earned(reload(session)) == [True] * 3


def test_coming_nearer_to_par_than_ever_is_news_but_a_first_win_is_not():
    session = winnable_deal("tripeaks")
    win(session)
    run_background(session)
    assert panel(session, "news") == ""
    for news in ("New best: your closest yet to a perfect game.", ""):
        command(session, "new-game")
        win_at_par(session)
        assert panel(session, "news") == news


def test_under_streaks_the_best_score_is_perfect_and_news():
    session = deal("tripeaks", first_winnable("tripeaks")[0], rules="streaks")
    win(session)
    first = session.game.history.score
    act(session, session.open_deal(session.game.rules, session.game.deal))
    win_at_par(session)
    assert session.game.history.score == session.game.par == totals(session).best_score > first
    assert (panel(session, "title"), panel(session, "news")) == (
        "Perfect",
        "New best: your highest score.",
    )


def test_a_longest_run_is_news_once_there_is_one_to_beat_under_those_rules():
    def news_of_a_win(rules):
        session = deal("tripeaks", 617, storage, rules)
        run_background(session)
        win(session)
        shown = (change.message.shown for change in session.changes if change.message)
        return [text for text in shown if text.startswith("New best")], totals(session).longest_run

    storage = MemoryStorage()
    play(winnable_deal("tripeaks", storage), first_winnable("tripeaks")[1][:1])
    news, longest = news_of_a_win("classic")
    assert news == [f"New best: a run of {run}." for run in range(5, longest + 1)] != []
    assert news_of_a_win("open")[0] == []


def test_an_old_daily_is_no_streak():
    session = visit("daily=2026-03-01&only=1")
    win(session)
    assert (panel(session, "news"), panel(session, "next")) == ("", "Next deal")


@pytest.mark.parametrize(
    ("rules", "margin", "news"),
    [
        ("classic", 2, "You beat your friend by 2 moves."),
        ("classic", 0, "You tied with your friend."),
        ("classic", -1, "Your friend needed 1 move fewer."),
        ("streaks", -100, "You beat your friend by 100 points."),
        ("streaks", 1200, "Your friend scored 1,200 points more."),
    ],
)
def test_a_shared_win_carries_a_result_to_beat(rules, margin, news):
    first = deal("tripeaks", 617, rules=rules)
    win(first)
    link = texts.result_text(first.game, 2, "site").splitlines()[-1].removeprefix("site")
    assert visit(link).game.beat == first.game.figure
    friend = visit(f"deal=617&rules={rules}&beat={first.game.figure + margin}")
    command(friend, "draw")
    friend = reload(friend)
    win(friend)
    assert panel(friend, "news") == news


def test_a_result_that_beats_par_is_not_believed():
    session = visit("deal=617&beat=3")
    win_at_par(session)
    assert panel(session, "news") == ""


def test_a_win_shows_no_live_verdict():
    session = visit("deal=617&coach=on")
    assert view(session)["verdict"]["hidden"] is None
    win(session)
    assert view(session)["verdict"]["hidden"] == ""


def test_only_a_games_first_hint_says_that_it_costs_a_stone():
    session = visit("game=tripeaks&deal=617")
    said = [command(session, "hint").message.shown for _ in range(2)]
    assert said[0] == f"Help costs a stone. {said[1]}"
