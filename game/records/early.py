"""What was played while Python loaded. static/boot/early/ writes these records."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from game.play.change import Change
from game.play.game import Game
from game.play.table import Table
from game.records.fields import Record, flag, optional, required
from game.records.reconcile import line_of, reconcile
from game.records.saves import Saves, game_record, parse_game
from game.rules import place_named

EARLY = "early:"


class EarlyTable(NamedTuple):
    """A table that the boot script showed, as a save, and what the player did on it."""

    game: Game
    steps: list[str]  # "undo", "redo", "restart", or the places of a move
    time: int
    is_asked_for: bool  # the player brought it up, with New Game or a tab
    replaces: str | None  # the id of the game in whose place New Game dealt it
    link: str  # the query of the link that named its deal

    @property
    def was_used(self) -> bool:
        return bool(self.steps) or self.is_asked_for

    def replay(self, table: Table) -> Iterator[Change]:
        """Plays the steps through the real rules, and stops at the first that they refuse."""
        commands = {"undo": table.undo, "redo": table.redo, "restart": table.restart}
        for step in self.steps:
            if step in commands:
                yield commands[step]()
                continue
            try:
                change = table.play(tuple(map(place_named, step.split("+"))))
            except ValueError:
                return
            yield change

    def merged_with(self, saves: Saves) -> "EarlyTable":
        """Leaves out steps that another tab has saved, so that one game does not become two."""
        stored = saves.load(self.game.id)
        if stored is None or stored.stored_line == self.game.stored_line:
            return self
        trial, history = copy(self.game), self.game.history
        trial.history = history.branch(history.cursor, history.moves[history.cursor :])
        for _ in self.replay(Table(trial, is_on=lambda _: False)):
            pass  # only the line that it leaves matters
        first, *parted = reconcile(game_record(stored, 0), game_record(trial, 0))
        if parted:
            return self
        if line_of(first) == stored.history.line:
            return self._replace(game=stored, steps=[])
        self.game.stored_line = stored.stored_line  # the steps go on from the save
        return self


def parse_early(record: Record) -> EarlyTable:
    game = parse_game(required(record, "id", str), record)
    steps = required(record, "steps", str).split()
    return EarlyTable(
        game,
        steps,
        required(record, "time", int),
        is_asked_for=flag(record, "asked"),
        replaces=optional(record, "replaces", str),
        link=optional(record, "link", str) or "",
    )
