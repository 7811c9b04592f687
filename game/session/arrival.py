"""The first table of a visit: what the link asks for, and what the page showed while loading."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.deals.deal import LEVELS, Deal
from game.play.change import Change, announce
from game.records.early import EARLY, EarlyTable, parse_early
from game.records.fields import from_text, parse_value
from game.records.settings import SETTING
from game.rules.base import Rules
from game.rules.games import GAMES
from game.session import choosing
from game.session.session import Session
from game.solve.steps import finish
from game.text.language import sentences

FOLLOWED_LINK = SETTING + "followed-link"


class Wanted(NamedTuple):
    name: str  # of the game
    rules: Rules | None = None
    deal: Deal | None = None


def arrive(session: Session, shown: list[str], *, framed: bool = False) -> Iterator[Change]:
    """The first change is the opening table. The rest replay what was done while loading."""
    tables = []
    for text in shown:
        with suppress(ValueError):  # a damaged save, which will be reported when it is read
            tables.append(parse_early(from_text(text)))
    stored = session.store.read_all(EARLY, parse_early)
    last_played, ours = session.settings["game"], {table.game.id for table in tables}
    for table in sorted(stored.values(), key=lambda table: table.time):
        if table.game.id not in ours:  # from a visit that ended before Python came
            for _ in _take_over(session, table):
                pass  # its moves are saved, but not shown

    wanted = _wanted(session, last_played, framed=framed)
    first = min(tables, key=lambda table: table.game.rules.name != wanted.name, default=None)
    yield from _open(session, wanted, first)
    for table in tables if len(tables) > 1 else ():  # the player changed games while loading
        name = table.game.rules.name
        if table is not first and (table.steps or not session.saves.current_id(name)):
            yield from _take_over(session, table)
        elif name != session.game.rules.name:
            yield session.act(finish(choosing.switch_game(session, name)))
    if not session.store.is_behind:  # or these may be the only copy of their moves
        for link_name in stored:
            session.store.remove(EARLY + link_name)
    # Last, so that no replayed move speaks over them.
    if warnings := [*session.link.problems, *(trouble() for trouble in session.store.troubles)]:
        yield announce(sentences(*warnings))


def _wanted(session: Session, last_played: str, *, framed: bool) -> Wanted:
    link, saves = session.link, session.saves
    name = link.game_name or last_played
    rules, deal = link.rules(name), link.deal(name)
    if rules:
        session.settings.for_this_visit[f"rules-{name}"] = rules.text
    if framed and not _is_new_link(session) and saves.summary(saves.current_id(name)):
        return Wanted(name if link.is_only else last_played)
    return Wanted(name, rules, deal)


def _open(session: Session, wanted: Wanted, early: EarlyTable | None) -> Iterator[Change]:
    (name, rules, deal), saves = wanted, session.saves
    on_table = saves.current_id(name)
    current = saves.summary(on_table)
    is_dealing = not deal and (not current or rules not in (None, current.rules))

    if early and (early.steps or (is_dealing and _would_be_dealt(session, early))):
        yield from _take_over(session, early)
    elif deal:
        rules = rules or GAMES[name]
        yield session.act(choosing.open_deal(session, rules, deal, on_table=on_table))
    elif is_dealing:
        yield session.act(finish(choosing.new_game(session, session.settings.rules(name))))
    else:
        yield session.act(finish(choosing.switch_game(session, name)))
    if deal and deal.cards == session.game.deal.cards:
        session.linked_id = session.game.id


def _would_be_dealt(session: Session, early: EarlyTable) -> bool:
    """Whether New Game could have given it, in which case the cards on show can stay."""
    game = early.game
    return game.deal.origin in LEVELS and game.rules == session.settings.rules(game.rules.name)


def _take_over(session: Session, early: EarlyTable) -> Iterator[Change]:
    early = early.in_step_with(session.saves)
    yield session.act(choosing.resume(session, early.game))
    yield from map(session.act, early.replay(session.table))


def _is_new_link(session: Session) -> bool:
    """A frame cannot change its address, so it remembers having followed it."""
    if session.store.read(FOLLOWED_LINK, parse_value) == session.link.signature:
        return False
    session.store.write(FOLLOWED_LINK, {"value": session.link.signature})
    return True
