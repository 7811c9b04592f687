"""Keeps the session up to date with what another tab or a restored backup has stored."""

from game.play.change import Change, Message, Transition
from game.records.ascents import LATEST_ASCENT
from game.records.puzzles import CHALLENGE_PROGRESS, PUZZLE_PROGRESS
from game.records.reconcile import line_of
from game.records.results import PACK, RESULT
from game.records.saves import SAVE
from game.records.settings import SETTING
from game.session.session import Session
from game.text import notices


def follow_storage(session: Session, key: str) -> Change | None:
    """Takes in a key that another tab wrote. Returns a change if the page may need painting."""
    game = session.game
    if key.startswith(RESULT):
        session.results.get(key.removeprefix(RESULT))
        return Change()
    if key.startswith((PUZZLE_PROGRESS, CHALLENGE_PROGRESS)):
        session.puzzles.read(key)
        return Change()
    if key.startswith(LATEST_ASCENT):
        session.ascents.read_all()
        is_left_behind = game.deal.step and not session.climbs.is_latest(game)
        return session.put_on_table(game) if is_left_behind else Change()
    if key.startswith(PACK):
        session.read_records_again()
    elif key.startswith(SETTING):
        session.settings.reload()
        return Change()
    elif key == SAVE + game.id:
        return follow_other_tab(session)
    return None


def follow_other_tab(session: Session) -> Change:
    """Shows the moves that another tab has made in the game on the table."""
    ours = session.game
    kept, *_ = session.saves.copies(ours, now=0)
    theirs = None if line_of(kept) == ours.history.line else session.saves.load(ours.id)
    if theirs is None:
        return Change()
    session.table = session.table_for(theirs)
    return Change(Message(notices.OTHER_TAB()), Transition.BACK, ours.history.position)


def follow_restore(session: Session) -> Change:
    """Takes in a restored backup, which may have put another game on a table."""
    session.settings.reload()
    session.read_records_again()
    session.clock.catch_up()
    session.tables.release_finished()
    game = session.game
    is_in_use = game.history.moves or game.mode.table
    name = game.table_name if is_in_use else session.settings["game"]
    return session.put_on_table(session.tables.game_on(name) or game)
