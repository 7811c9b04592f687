"""Which game is on the table: a new one, a chosen deal, an earlier one, or another tab's."""

from functools import partial

from game.deals.deal import Deal
from game.deals.dealer import daily_deal
from game.play.change import Change, Message, Transition, Work, announce
from game.play.game import Game
from game.play.table import Table
from game.records.saves import Summary
from game.rules.base import Rules
from game.rules.games import GAMES
from game.session.session import Session
from game.solve.steps import finish
from game.text import labels, moves, notices


def new_game(session: Session, rules: Rules) -> Work:
    search = session.upcoming.take(rules, session.settings.level(rules))
    # Only limited passes can take long enough to be worth a wait that input could cut short.
    deal = finish(search) if rules.most_resets is None else (yield from search)
    return start(session, rules, deal)


def switch_game(session: Session, game_name: str) -> Work:
    if game := session.saves.current(game_name):
        return resume(session, game)
    return (yield from new_game(session, session.settings.rules(game_name)))


def start(session: Session, rules: Rules, deal: Deal) -> Change:
    game = Game(session.new_id(), rules, deal)
    described = labels.dotted(
        labels.deal_name(deal.number),
        labels.origin(deal.origin, deal.day),
        labels.house_rules(rules),
    )
    return put_on_table(session, game, notices.DEALT(game=labels.title(rules), deal=described))


def resume(session: Session, game: Game) -> Change:
    greeting = notices.RESUMED(game.history.cursor, game=labels.title(game.rules))
    return put_on_table(session, game, greeting)


def reopen(session: Session, identity: str) -> Change:
    game = session.saves.load(identity)
    return resume(session, game) if game else announce(notices.GAME_IS_GONE())


def open_deal(session: Session, rules: Rules, deal: Deal, *, on_table: str | None = None) -> Change:
    """Resumes this deal if it was begun before. `on_table` names a game to resume even if won."""
    for identity, saved in session.saves.summaries().items():
        is_same = (saved.rules, saved.deal.cards) == (rules, deal.cards)
        is_wanted = is_same and can_resume(session, deal, identity, saved, on_table)
        if is_wanted and (game := session.saves.load(identity)):
            return resume(session, game)
    return start(session, rules, deal)


def can_resume(
    session: Session, wanted: Deal, identity: str, saved: Summary, on_table: str | None
) -> bool:
    """A won deal is dealt afresh, but for a daily whose win the calendar shows."""
    if not wanted.day:
        return not saved.is_won or identity == on_table
    is_that_day = saved.deal.day == wanted.day
    return is_that_day and (not saved.is_won or bool(session.results.refresh(identity)))


def open_daily(session: Session, game_name: str) -> Change:
    return open_deal(session, GAMES[game_name], daily_deal(game_name, session.today))


def put_on_table(session: Session, game: Game, spoken: str) -> Change:
    name, saves = game.rules.name, session.saves
    replaced_id = saves.current_id(name)
    is_replacing = replaced_id != game.id
    replaced = saves.summary(replaced_id) if is_replacing else None
    if replaced_id and replaced and not replaced.is_disposable:  # so two New Games lose no way back
        session.left_behind[name] = "" if replaced.is_won else replaced_id
    session.table, session.is_tidy = Table(game, session.is_on), False
    if (left := session.left_behind.get(name)) and is_replacing and left != game.id:
        session.table.way_back = partial(_go_back, session, left)
    if not saves.summary(game.id):
        session.save(game)
    saves.make_current(game)
    session.settings.choose("game", name)
    needs_tip = session.is_on(f"tip-{name}") and not game.history.moves
    message = Message(moves.TIPS[name]() if needs_tip else "", spoken)
    return Change(message, Transition.DEAL, is_played=True)


def _go_back(session: Session, identity: str) -> Change:
    change = reopen(session, identity)
    session.table.way_back = None
    session.left_behind.pop(session.game.rules.name, None)
    return change


def follow_other_tab(session: Session) -> Change:
    """Two tabs on one game stay in step."""
    ours, theirs = session.game, session.saves.load(session.game.id)
    if theirs is None or theirs.stored_line == ours.stored_line:
        return Change(is_help=bool(theirs and theirs.helped))
    session.table = Table(theirs, session.is_on)
    return Change(Message(notices.OTHER_TAB()), Transition.BACK, ours.history.position)
