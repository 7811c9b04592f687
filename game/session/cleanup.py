"""Tidies storage between inputs, and when the page is left."""

from game.session.limits import drop_old_saves
from game.session.next_visit import list_resumes
from game.session.session import Session


def clean_up(session: Session) -> None:
    """Drops old saves, and lists the rest for the next visit's boot script."""
    list_resumes(session, drop_old_saves(session))
