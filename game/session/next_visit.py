"""What Python writes down for the next visit's boot script, which only looks it up."""

from collections.abc import Iterator

from game.assist import LEADING
from game.deals.deal import Deal, Origin
from game.play.game import TABLE_NAMES
from game.records.fields import required
from game.records.saves import Summary
from game.records.store import CACHE
from game.rules import GAMES
from game.session.session import Session
from game.share.links import game_query

RESUMES, UPCOMING = "resumes", "upcoming"
MOST_LISTED = 40
RESERVED_DEALS = 3


def list_resumes(session: Session, summaries: dict[str, Summary]) -> None:
    """Lists which of these saves each link opens.

    The list notes the game on each table, by which the script tells that it is out of date.
    """
    current = {name: session.saves.current_id(name) for name in TABLE_NAMES}
    on_tables, ids = set(current.values()), dict[str, str]()
    likeliest_first = sorted(summaries.items(), key=lambda it: it[0] not in on_tables)
    deals = [it for it in likeliest_first if not it[1].deal.mode.is_set_task][:MOST_LISTED]
    for identity, saved in deals:
        for link in _links_to(session, identity, saved, is_on_table=identity in on_tables):
            ids.setdefault(link, identity)
    if session.frame_link:
        ids = {session.frame_link: session.game.id}
    # Every puzzle and challenge is listed, since the script starts afresh on any that is not.
    for identity, saved in likeliest_first:
        if saved.deal.mode.is_set_task and (identity in on_tables or not saved.is_won):
            ids.setdefault(game_query(saved.rules, saved.deal), identity)
    is_leading = bool(session.store.read(LEADING, dict))
    # From tomorrow, a visit passes over these wins, to the game set aside or a new deal.
    later = {
        identity: session.tables.set_aside_on(saved.rules.name)
        for identity, saved in deals
        if saved.is_won and not session.frame_link
    }
    listed = {"ids": ids, "current": current, "waits": is_leading}
    session.store.write_cache(RESUMES, listed | {"day": str(session.today), "later": later})


def _links_to(
    session: Session, identity: str, saved: Summary, *, is_on_table: bool
) -> Iterator[str]:
    """Its own link. A game on a table is also opened by its rules, its number and its cards."""
    rules, deal = saved.rules, saved.deal
    deals = [] if saved.is_disposable else [deal]
    if is_on_table:
        yield f"{game_query(GAMES[rules.name])}&rules={rules.text}"
        deals += [deal._replace(origin=Origin.CHOSEN, day=None), Deal(deal.cards)]
    for each in deals:
        if each.is_whole and session.games.can_resume(
            each, identity, saved, may_be_won=is_on_table
        ):
            yield game_query(rules, each)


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
