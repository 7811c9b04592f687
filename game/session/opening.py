"""The first table of a visit: what the link asks for, and what the page showed while loading."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from game.assist import LEADING
from game.deals.deal import LEVELS
from game.play.change import Change, announce
from game.play.game import TABLE_NAMES, Game
from game.records.early import EARLY, EarlyTable, parse_early
from game.records.fields import NewerVersionError, from_text, parse_value
from game.records.settings import SETTING
from game.rules import GAMES
from game.session.session import Session
from game.share.links import Link, Wanted, not_ahead_of
from game.text.language import sentences

FOLLOWED_LINK = SETTING + "followed-link"


def open_first_table(
    session: Session, shown: list[str], own_id: str | None = None
) -> Iterator[Change]:
    """Yields the opening table's change, and then one for each step made while Python loaded.

    `shown` has the records of the tables that the boot script showed, in order. `own_id` names
    the game that this tab had before it was reloaded.
    """
    store, last_played = session.store, session.settings["game"]
    if session.tables.is_old_win(own_id):  # the address may still name its deal
        session.link.forget_deal()
    if own_id and (own := session.saves.summary(own_id)):
        session.tables.hold(own.deal.table_name(own.rules), own_id)
        last_played = own.rules.name
    tables: dict[str, EarlyTable] = {}
    for text in shown:
        with suppress(ValueError, NewerVersionError):  # reported later, when the save is read
            table = parse_early(from_text(text))
            tables.pop(table.game.id, None)
            tables[table.game.id] = table
    stored = store.read_all(EARLY, parse_early)
    for table in sorted(stored.values(), key=lambda table: table.time):
        if table.game.id not in tables:  # from a visit that ended before Python came
            table = table.merged_with(session.saves)
            _bring_up(session, table)
            for change in table.replay(session.table):
                session.act(change)

    merged = [table.merged_with(session.saves) for table in tables.values()]
    on_tables = set(map(session.saves.current_id, TABLE_NAMES))
    yield session.act(_open(session, last_played, merged, own_id))
    played = [table for table in merged if table.was_used]
    for table in played:
        if table.game is not session.game:
            yield session.act(_bring_up(session, table))
        yield from map(session.act, table.replay(session.table))
    if not store.has_unsaved:  # until then these may be the only copy of their moves
        for name in stored:
            store.remove(EARLY + name)
    if store.read(LEADING, dict) and (replay := session.drafts.resume()):
        if played or session.game.id not in on_tables:  # the player has moved on from it
            session.drafts.follow(None)
        else:
            yield session.act(session.table.show(replay))
    # Warnings come last, so that no replayed move's message replaces them.
    if warnings := [*session.link.problems, *(problem() for problem in store.problems)]:
        yield announce(sentences(*warnings))


def _bring_up(session: Session, table: EarlyTable) -> Change:
    """Puts a table that the boot script showed on the real one."""
    if not session.saves.summary(table.game.id):  # if it is saved, the old game is given up already
        session.tables.give_up(table.replaces)
    table.game.set_result_to_beat(Link(table.link, session.today).beat)
    return session.put_on_table(table.game)


def _open(
    session: Session, last_played: str, shown: list[EarlyTable], own_id: str | None
) -> Change:
    link = session.link
    wanted = link.wanted(last_played)
    name, rules, deal = wanted
    if rules and (not deal or deal.chosen_rules(rules)):
        session.settings.for_this_visit[f"rules-{name}"] = rules.text
    if session.frame_link is not None and _was_followed(session, link.signature(deal)):
        own_table = (deal and deal.mode.table) or (name if link.is_only else last_played)
        if game := session.tables.game_on(own_table):
            home = None
            if link.is_only and deal and deal.cards != game.deal.cards:  # no menu leads back to it
                home = partial(session.open_deal, rules or GAMES[name], deal)
            return session.put_on_table(_as_shown(game, shown), home=home)
    own = _own_puzzle(session, wanted, own_id)
    game = _as_shown(own, shown) if own else _game_to_open(session, wanted, shown)
    return session.open_link(game, deal) if deal else session.put_on_table(game)


def _own_puzzle(session: Session, wanted: Wanted, own_id: str | None) -> Game | None:
    """This tab's game of the link's puzzle. It may be in disguise, which a link cannot say."""
    if not (own_id and wanted.deal and wanted.deal.puzzle):
        return None
    own = session.saves.load(own_id)
    is_same = own and (own.rules, own.deal.puzzle) == (wanted.rules, wanted.deal.puzzle)
    return own if is_same else None


def _game_to_open(session: Session, wanted: Wanted, shown: list[EarlyTable]) -> Game:
    """The link's deal, else the game in progress, else a new deal: the one on show, if any."""
    name, rules, deal = wanted
    if deal:
        rules, deal = rules or GAMES[name], not_ahead_of(session.today, deal)
        for game in (table.game for table in shown if table.was_used):
            if (game.rules, game.deal.cards, game.mode) == (rules, deal.cards, deal.mode):
                return game
        keeps_win = not session.tables.is_old_win(session.tables.id_on(deal.table_name(rules)))
        resumed = session.games.resume_or_start(rules, deal, keeps_win=keeps_win)
        game = _as_shown(resumed, shown)
        game.deal = resumed.deal
        return game
    current = session.tables.to_come_back_to(name, shows_daily_win=True)
    if current and rules in (None, current.rules):
        return _as_shown(current, shown)
    rules = session.settings.rules(name)
    for game in (table.game for table in shown):
        if game.rules == rules and game.deal.origin in LEVELS and not game.is_won:
            return game
    return session.games.deal_new(rules)


def _as_shown(game: Game, shown: list[EarlyTable]) -> Game:
    """The boot script's copy of this game, if it has one, since its steps start from there."""
    return next((table.game for table in shown if table.game.id == game.id), game)


def _was_followed(session: Session, signature: str) -> bool:
    """A frame cannot change its address, so it follows its link once and remembers that."""
    was_followed = session.store.read(FOLLOWED_LINK, parse_value) == signature
    if not was_followed:
        session.store.write(FOLLOWED_LINK, {"value": signature})
    return was_followed
