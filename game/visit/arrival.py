"""The first table of a visit: what the link asks for, and what the page showed while loading."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.deals.deal import LEVELS
from game.play.change import Change, finish, told
from game.play.game import Game
from game.records.fields import Record, from_text, parse_value, required
from game.records.saves import parse_game
from game.records.settings import SETTING
from game.rules.games import GAMES
from game.rules.position import place_named
from game.share.links import game_query
from game.text.language import sentences
from game.visit import choosing
from game.visit.session import Session

EARLY = "early:"
RESUMES = "resumes"
FOLLOWED_LINK = SETTING + "followed-link"
MOST_LISTED = 40


class EarlyTable(NamedTuple):
    """A table that the boot script showed, as a save, and what the player did on it."""

    game: Game
    steps: list[str]  # "undo", "redo", or the places of a move
    time: int


def parse_early(record: Record) -> EarlyTable:
    game = parse_game(required(record, "id", str), record)
    steps = required(record, "steps", str).split()
    return EarlyTable(game, steps, required(record, "time", int))


def arrive(session: Session, shown: list[str], *, framed: bool = False) -> Iterator[Change]:
    """The first change is the opening table. The rest replay what was done while loading."""
    tables = []
    for text in shown:
        with suppress(ValueError):  # a damaged save, which will be reported when it is read
            tables.append(parse_early(from_text(text)))
    stored = session.store.read_all(EARLY, parse_early)
    name = session.link.game_name or session.settings["game"]
    ours = {table.game.id for table in tables}
    for table in sorted(stored.values(), key=lambda table: table.time):
        if table.game.id not in ours:  # from a visit that ended before Python came
            session.act(choosing.resume(session, table.game))
            list(_replay(session, table))

    first, others = next(iter(tables), None), tables[1:]
    yield session.act(_open(session, name, first, framed=framed))
    if first and first.steps:
        yield from _replay(session, first)
    for table in others:
        yield session.act(_adopt(session, table))
        yield from _replay(session, table)
    for link_name in () if session.store.is_behind else stored:
        session.store.remove(EARLY + link_name)
    # Last, so that no replayed move speaks over them.
    if warnings := [*session.link.problems, *(trouble() for trouble in session.store.troubles)]:
        yield told(sentences(*warnings))


def _open(session: Session, name: str, early: EarlyTable | None, *, framed: bool) -> Change:
    link, saves = session.link, session.saves
    rules, deal = link.rules(name), link.deal(name)
    if rules:
        session.settings.for_this_visit[f"rules-{name}"] = rules.text
    if framed and not _is_new_link(session):
        name, rules, deal = name if link.is_only else session.settings["game"], None, None
    current = saves.summary(saves.current_id(name))
    is_dealing = not deal and (not current or rules not in (None, current.rules))
    if early and (early.steps or (is_dealing and early.game.deal.origin in LEVELS)):
        change = choosing.resume(session, early.game)
    elif deal:
        on_table = saves.current_id(name)
        change = choosing.open_deal(session, rules or GAMES[name], deal, on_table=on_table)
    elif is_dealing:
        change = finish(choosing.new_game(session, session.settings.rules(name)))
    else:
        change = finish(choosing.switch_game(session, name))
    if deal and deal.deck == session.game.deal.deck:
        session.linked_id = session.game.id
    return change


def _adopt(session: Session, early: EarlyTable) -> Change:
    name = early.game.rules.name
    if early.steps or not session.saves.current_id(name):
        return choosing.resume(session, early.game)
    return finish(choosing.switch_game(session, name))


def _is_new_link(session: Session) -> bool:
    """A frame cannot change its address, so it remembers having followed it."""
    if session.store.read(FOLLOWED_LINK, parse_value) == session.link.signature:
        return False
    session.store.write(FOLLOWED_LINK, {"value": session.link.signature})
    return True


def _replay(session: Session, early: EarlyTable) -> Iterator[Change]:
    """The rules have the last word: the first step that they refuse ends it."""
    table = session.table
    with suppress(ValueError):
        for step in early.steps:
            if step in ("undo", "redo"):
                yield session.act(table.undo() if step == "undo" else table.redo())
            else:
                yield session.act(table.play(tuple(map(place_named, step.split("+")))))


def tidy(session: Session, frame_link: str | None = None) -> None:
    """Drops old saves, and tells the next visit's boot script which game each link resumes."""
    saves = session.saves
    resumes = {}
    for identity, saved in reversed(list(saves.drop_the_oldest().items())[:MOST_LISTED]):
        on_table = saves.current_id(saved.rules.name)
        if not saved.is_disposable and choosing.can_resume(session, identity, saved, on_table):
            resumes[game_query(saved.rules, saved.deal)] = identity
    if frame_link:
        resumes = {frame_link: session.game.id}
    session.store.write_cache(RESUMES, {"ids": resumes})
    session.is_tidy = True
