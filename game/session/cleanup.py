"""What a visit puts in order for the next one."""

from game.session import choosing
from game.session.session import Session
from game.share.links import game_query

RESUMES = "resumes"
MOST_LISTED = 40


def tidy(session: Session, frame_link: str | None = None) -> None:
    """Drops old saves, and tells the next visit's boot script which game each link resumes."""
    saves = session.saves
    resumes = {}
    for identity, saved in reversed(list(saves.drop_the_oldest().items())[:MOST_LISTED]):
        on_table = saves.current_id(saved.rules.name)
        can_resume = choosing.can_resume(session, saved.deal, identity, saved, on_table)
        if can_resume and not saved.is_disposable:
            resumes[game_query(saved.rules, saved.deal)] = identity
    if frame_link:
        resumes = {frame_link: session.game.id}
    session.store.write_cache(RESUMES, {"ids": resumes})
    session.is_tidy = True
