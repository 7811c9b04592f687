"""Ascent, for the dialogs and commands: a run of puzzles that get harder, until a second slip."""

from game.play.change import Change
from game.session.session import Session


def open_ascent(session: Session, game_name: str) -> Change:
    """Resumes that game's ascent, or starts one."""
    return session.put_on_table(session.climbs.next_game(game_name))


def best_height(session: Session, game_name: str) -> int:
    return session.ascents.of(game_name).best
