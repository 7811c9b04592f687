"""Whether a game is won, lost, helped or under way depends on the game, never on the route."""

import pytest

from game.rules.position import DRAW
from game.session.sync import follow_restore
from tests.support.dialogs import Opened, texts_in
from tests.support.helpers import DATA
from tests.support.records import make_backup, restore
from tests.support.sessions import act, command, deal, play, reload, totals, visit, win
from tools.harness.memory_storage import MemoryStorage


def restore_into(session, backup):
    restore(session.store, backup.encode())
    act(session, follow_restore(session))


def outcomes(storage):
    """As Statistics would show them in a new tab."""
    return totals(visit("", MemoryStorage(storage.items))).outcomes


def test_a_solution_that_was_shown_before_moving_is_help_when_the_deal_is_opened_again():
    first = visit("level=easy")
    number = first.game.deal.number
    command(first, "watch", "cancel", *["new-game"] * 30)
    again = deal("tripeaks", number, reload(first).storage)
    win(again)
    assert totals(again)[:3] == (1, 1, 0)


@pytest.mark.parametrize("here", ["won", "under way"])
def test_a_restored_game_is_under_way_whatever_lies_on_the_table(here):
    there, session = deal("tripeaks", 4), deal("tripeaks", 617)
    play(there, [DRAW])
    win(session) if here == "won" else play(session, [DRAW])
    restore_into(session, make_backup(there.store))
    assert session.game.deal.number == (4 if here == "won" else 617)
    assert (totals(session).played, outcomes(session.storage)) == (2, [True] * (here == "won"))


def test_a_game_under_way_in_an_old_backup_is_no_loss():
    session = deal("tripeaks", 4)
    play(session, [DRAW])
    restore_into(session, (DATA / "version-2" / "backup.json").read_text())
    assert (totals(session).played, totals(session).outcomes) == (3, [True])


def test_an_older_backup_of_a_game_that_went_another_way_counts_it_once():
    session = deal("tripeaks", 617)
    play(session, [DRAW] * 3)
    older = make_backup(session.store)
    win(session)
    restore_into(session, older)
    for identity in session.saves.summaries():
        act(session, session.reopen(identity))
        command(session, "undo")
    assert (len(session.saves.summaries()), totals(session)[:2]) == (2, (1, 1))


def test_a_streak_ends_when_the_game_was_last_left():
    session = deal("tripeaks", 4)
    play(session, [DRAW])
    left = session.game.id
    for _ in range(2):
        command(session, "new-game")
        win(session)
    assert totals(session).streak == 2
    act(session, session.reopen(left))
    command(session, "new-game")
    assert totals(session).outcomes == [True, True, False]


def test_earlier_games_gives_a_wins_moves_and_leaves_out_the_games_on_both_tables():
    session = deal("pyramid", 4)
    play(session, [DRAW])
    session = deal("tripeaks", 617, session.storage)
    win(session)
    moves = session.game.history.cursor
    command(session, "restart", "new-game")
    (row,) = Opened(session, "earlier").children("earlier-games")
    assert f"Won in {moves} moves" in texts_in(row)
