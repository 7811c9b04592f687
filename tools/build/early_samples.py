"""Made-up tables and sessions, on which the build calls the real game and notes its answers."""

from datetime import date

from game.deals.deal import Deal, Origin, numbered_deal
from game.play.game import Game
from game.play.table import Table
from game.records.store import Store
from game.rules import DRAW, Move, Position, Rules
from game.session.session import Session
from game.share.links import Link
from tools.harness.memory_storage import MemoryStorage

DEAL = numbered_deal(1, Origin.MEDIUM)


def new_session() -> Session:
    """A newcomer's session, with no table yet."""
    return Session(Store(MemoryStorage()), Link("", date(2027, 1, 1)))


def sample_table(
    rules: Rules,
    position: Position | None = None,
    *,
    deal: Deal = DEAL,
    draws: int = 0,
    run: int = 0,
    undone: int = 0,
    beat: int | None = None,
) -> Table:
    """A table at this position, as if after these draws and then a run, with `undone` to redo."""
    game = Game("sample", rules, deal)
    game.set_result_to_beat(beat)
    history, removal = game.history, list[Move]([(0,)])
    history.moves = [DRAW] * draws + removal * run + [DRAW] * undone
    history.positions = [position or game.start] * (len(history.moves) + 1)
    history.go_to(draws + run)
    return Table(game, is_on=lambda _: False)
