"""Every command that a button, a key or a host page can give, by name."""

from collections.abc import Callable

from game.deals.deal import Origin
from game.play import help
from game.play.change import Change, Work, announce
from game.play.replay import Replay
from game.rules import STOCK
from game.session import rewards, today
from game.session.ascent_table import AscentTable
from game.session.session import Session
from game.text import endings

Command = Callable[[Session], Change | Work]


def _in_replay(act: Callable[[Replay], Change], otherwise: Command = lambda _: Change()) -> Command:
    """A command that acts on the review or solution, if one is showing."""
    return lambda session: act(session.table.replay) if session.table.replay else otherwise(session)


def _step(direction: int) -> Callable[[Replay], Change]:
    def step(replay: Replay) -> Change:
        replay.is_running = False
        return replay.step(direction)

    return step


def _pause_or_run(replay: Replay) -> Change:
    replay.is_running = not replay.is_running and bool(replay.history.next_move)
    return Change()


def _cancel(session: Session) -> Change:
    """Cancels at the table. An empty message makes `Session.act` drop any pending action too."""
    if not session.table.replay and session.table.selected is None:
        session.table.stop_search()
    change = session.table.cancel()
    return change.with_news() if session.pending else change


def _deal(session: Session) -> Change:
    return session.new_game(session.settings.rules(session.game.rules.name))


def open_puzzle(session: Session, game_name: str, name: str) -> Change:
    """Puts a puzzle on the table. `name` is a number in the book, a date, "today" or "ascent"."""
    from game.deals.puzzles import read_puzzle  # kept out of the start

    if name.strip().lower() == Origin.ASCENT:
        return session.open_ascent(game_name)
    return session.open_deal(*read_puzzle(game_name, name, session.today))


def _missed_line(session: Session) -> Change:
    table = session.table
    return table.show_missed_line() if isinstance(table, AscentTable) else Change()


def _turn_sound_on(session: Session) -> Change:
    session.settings.choose("sound", "on")
    return announce(spoken=endings.SOUND_IS_ON())


HELP: dict[str, Command] = {
    "hint": lambda session: help.hint(session.table),
    "rewind": lambda session: help.rewind(session.table),
    "review": lambda session: help.review(
        session.table, has_stone_at_stake=session.ledger.help_costs_a_stone(session.game)
    ),
    "watch": lambda session: help.watch(session.table),
}
COMMANDS: dict[str, Command] = {
    "new-game": lambda session: COMMANDS[session.game.mode.next_command](session),
    "deal": _deal,
    "next-puzzle": rewards.open_next_puzzle,
    "climb": lambda session: session.open_ascent(session.game.rules.name),
    "next-today": today.open_next,
    "restart": lambda session: session.table.restart(),
    "way-back": lambda session: session.table.way_back() if session.table.way_back else Change(),
    "draw": lambda session: session.table.tap(STOCK),
    "undo": _in_replay(_step(-1), lambda session: session.table.undo()),
    "redo": _in_replay(_step(1), lambda session: session.table.redo()),
    "cancel": _cancel,
    "describe": lambda session: session.table.describe(),
    "explain-target": lambda session: announce(
        session.game.measure.explain_target(session.game.beat)
    ),
    "play-on": lambda session: help.play_on(session.table),
    "previous": _in_replay(_step(-1)),
    "next": _in_replay(_step(1)),
    "first-step": _in_replay(lambda replay: replay.go_to(replay.stops[0])),
    "pause": _in_replay(_pause_or_run),
    "missed-line": _missed_line,
    "sound-on": _turn_sound_on,
    **HELP,
}
# A dead end's button has a name of its own, so that each `data-command` hook finds one button.
COMMANDS["try-again"] = COMMANDS["restart"]


def command(session: Session, name: str) -> Change | Work:
    """Gives the command. An ascent's only help is its missed line, and `only=1` has none."""
    if name in HELP and not session.game.mode.allows_help:
        return _missed_line(session)
    return Change() if name in HELP and session.link.is_only else COMMANDS[name](session)
