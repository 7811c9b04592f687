"""Every command that a button, a key or a host page can give, by name."""

from collections.abc import Callable

from game.assist.led_game import LedGame
from game.assist.storage import save_draft
from game.deals.deal import numbered_deal
from game.deals.errors import DealError
from game.deals.house_rules import read_house_rules
from game.deals.numbers import read_number
from game.play import help
from game.play.change import Change, Work, announce
from game.play.replay import Replay
from game.play.review import Review
from game.rules.games import GAMES
from game.rules.position import STOCK
from game.session import choosing
from game.session.rewards import other_daily
from game.session.session import Session
from game.text import assist

Command = Callable[[Session], Change | Work]


def _in_replay(act: Callable[[Replay], Change], otherwise: Command = lambda _: Change()) -> Command:
    return lambda session: act(session.table.replay) if session.table.replay else otherwise(session)


def _by_hand(direction: int) -> Callable[[Replay], Change]:
    def step(replay: Replay) -> Change:
        replay.is_running = False
        return replay.step(direction)

    return step


def _pause_or_run(replay: Replay) -> Change:
    replay.is_running = not replay.is_running and replay.can_step(1)
    return Change()


def _to_turning_point(replay: Replay) -> Change:
    return replay.go_to(replay.turning_point or 0) if isinstance(replay, Review) else Change()


def _cancel(session: Session) -> Change:
    """Any message, even an empty one, takes the place of an action that is still searching."""
    change = session.table.cancel()
    return change.with_news() if session.awaited else change


HELP: dict[str, Command] = {
    "hint": lambda session: help.hint(session.table),
    "rewind": lambda session: help.rewind(session.table),
    "review": lambda session: help.review(session.table),
    "watch": lambda session: help.watch(session.table),
}
COMMANDS: dict[str, Command] = {
    "new-game": lambda s: choosing.new_game(s, s.settings.rules(s.game.rules.name)),
    "other-daily": lambda s: choosing.open_daily(s, other_daily(s) or s.game.rules.name),
    "restart": lambda session: session.table.restart(),
    "way-back": lambda session: session.table.way_back() if session.table.way_back else Change(),
    "draw": lambda session: session.table.tap(STOCK),
    "undo": _in_replay(_by_hand(-1), lambda session: session.table.undo()),
    "redo": _in_replay(_by_hand(1), lambda session: session.table.redo()),
    "cancel": _cancel,
    "describe": lambda session: session.table.describe(),
    "play-on": lambda session: help.play_on(session.table),
    "previous": _in_replay(_by_hand(-1)),
    "next": _in_replay(_by_hand(1)),
    "first-step": _in_replay(lambda replay: replay.go_to(replay.stops[0])),
    "turning-point": _in_replay(_to_turning_point),
    "pause": _in_replay(_pause_or_run),
    **HELP,
}


def command(session: Session, name: str) -> Change | Work:
    return Change() if name in HELP and session.link.is_only else COMMANDS[name](session)


def name_the_card(session: Session, rank: int) -> Change:
    """The answer to a question about a card that has turned up in another app."""
    replay = session.table.replay
    onward = replay.told_that_it_is(rank) if isinstance(replay, LedGame) else None
    if onward is None:
        return announce(assist.ALL_FOUR_KNOWN())
    session.table.replay = onward
    save_draft(session.store, session.draft)
    return Change(onward.announcement())


def obey(session: Session, order: object) -> Change | Work:
    """An order from the host page. Anything that is not a well-formed one is ignored."""
    match order:
        case {"type": "restart"}:
            return session.table.restart()
        case {"type": "undo"}:
            return session.table.undo()
        case {"type": "new-game", **details}:
            try:
                return _order_a_game(session, details)
            except DealError:
                pass
    return Change()


def _order_a_game(session: Session, details: dict[object, object]) -> Change | Work:
    name = details.get("game") or session.game.rules.name
    words, number = details.get("rules"), details.get("deal")
    if not isinstance(name, str) or name not in GAMES or not isinstance(words, str | None):
        return Change()
    rules = None if words is None else read_house_rules(name, words)
    if number is None:
        return choosing.new_game(session, rules or session.settings.rules(name))
    return choosing.start(session, rules or GAMES[name], numbered_deal(read_number(str(number))))
