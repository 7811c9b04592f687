"""Drops old saves, and leaves the next visit's boot script what it cannot work out itself."""

from game.assist import LEADING
from game.records.fields import required
from game.records.store import CACHE
from game.rules import GAMES
from game.session.limits import drop_old_saves
from game.session.session import Session
from game.share.links import game_query

RESUMES, UPCOMING = "resumes", "upcoming"
MOST_LISTED = 40
RESERVED_DEALS = 3


def clean_up(session: Session) -> None:
    """Drops old saves, and lists for the boot script which game each link resumes."""
    saves, resumes = session.saves, dict[str, str]()
    on_tables = set(map(saves.current_id, GAMES))
    likeliest_first = sorted(drop_old_saves(session).items(), key=lambda it: it[0] not in on_tables)
    for identity, saved in likeliest_first[:MOST_LISTED]:
        is_on_table = identity in on_tables
        can_resume = session.games.can_resume(saved.deal, identity, saved, may_be_won=is_on_table)
        if can_resume and saved.deal.is_whole and not saved.is_disposable:
            resumes.setdefault(game_query(saved.rules, saved.deal), identity)
    if session.frame_link:
        resumes = {session.frame_link: session.game.id}
    is_leading = bool(session.store.read(LEADING, dict))
    session.store.write_cache(RESUMES, {"ids": resumes, "waits": is_leading})


def reserve_deals(session: Session) -> None:
    """Sets a few deals aside for New Game while Python loads, so that those never repeat either."""
    stored = session.store.read(CACHE + UPCOMING, lambda it: required(it, "deals", dict)) or {}
    deals = {}
    for rules in map(session.settings.rules, GAMES):
        level = session.settings.level(rules)
        name = f"{rules.name} {rules.text} {level}"
        deals[name] = [*stored[name]] if isinstance(stored.get(name), list) else []
        while len(deals[name]) < RESERVED_DEALS:
            deals[name].append(session.games.next_deal(rules, level).number)
    session.store.write_cache(UPCOMING, {"deals": deals})
