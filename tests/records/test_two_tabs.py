from game.records.store import PREFIX
from game.rules.position import DRAW
from game.session.sync import follow_other_tab, follow_storage
from game.text import notices
from tests.support.dialogs import Opened
from tests.support.sessions import (
    act,
    command,
    deal,
    play,
    run_background,
    said,
    totals,
    visit,
    win,
    winnable_deal,
)


def test_two_tabs_lose_no_result_and_no_setting(storage):
    one = winnable_deal("tripeaks", storage)
    other = visit("", storage)
    command(other, "new-game")
    one.settings.choose("theme", "dark")
    other.settings.choose("sound", "on")
    win(one)
    win(other)
    later = visit("", storage)
    assert (totals(later).won, later.settings["theme"], later.settings["sound"]) == (
        2,
        "dark",
        "on",
    )


def test_two_tabs_on_one_game_stay_in_step(storage):
    one, other = deal("pyramid", 4, storage), deal("pyramid", 4, storage)
    play(one, [DRAW] * 3)
    act(other, follow_other_tab(other))
    assert (other.game.history.cursor, said(other)) == (3, notices.OTHER_TAB())


def test_a_game_played_in_two_places_at_once_keeps_both_lines(storage):
    one, other = deal("pyramid", 4, storage), deal("pyramid", 4, storage)
    play(one, [DRAW] * 20)
    play(other, [DRAW])
    play(one, [DRAW])
    assert sorted(each.moves for each in one.saves.summaries().values()) == [1, 21]


def test_a_write_that_was_refused_never_lands_on_a_later_one(storage):
    one, other = deal("pyramid", 4, storage), deal("pyramid", 4, storage)
    storage.quota = 0
    play(one, [DRAW])
    storage.quota = None
    play(other, [DRAW] * 20)
    one.settings.choose("sound", "on")
    assert visit("", storage).game.history.cursor == 20


def test_help_in_one_tab_counts_in_the_other(storage):
    one, other = winnable_deal("tripeaks", storage), winnable_deal("tripeaks", storage)
    command(one, "hint")
    act(other, follow_other_tab(other))
    win(other)
    assert totals(other)[:3] == (1, 1, 0)


def test_a_par_that_is_found_late_undoes_no_move_of_another_tab(storage):
    one, other = winnable_deal("tripeaks", storage), winnable_deal("tripeaks", storage)
    play(other, [DRAW] * 3)
    run_background(one)
    later = visit("", storage).game
    assert (later.history.cursor, later.par) == (3, one.game.par)


def test_a_move_in_a_frame_that_heard_nothing_of_the_help_does_not_erase_it(storage):
    one, other = winnable_deal("tripeaks", storage), winnable_deal("tripeaks", storage)
    command(one, "hint")
    win(other)
    assert totals(other)[:3] == (1, 1, 0)


def test_a_solution_shown_in_another_tab_is_help_for_the_game_on_those_cards(storage):
    one = winnable_deal("tripeaks", storage)
    other, before = visit("game=pyramid", storage), set(storage.items)
    solve = Opened(other, "solve")
    solve.choose("text", f"TriPeaks deal {one.game.deal.number}")
    assert solve.standing
    solve.press("show")
    for key in storage.items.keys() - before:
        follow_storage(one, key.removeprefix(PREFIX))
    win(one)
    assert totals(one)[:3] == (1, 1, 0)
