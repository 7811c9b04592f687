"""News about games, links, storage and backups."""

from collections.abc import Iterable

from game.deals.deal import Deal, Kind
from game.play.wording import labels
from game.play.wording.phrases import counted
from game.text.language import quoted

CANNOT_SAVE = "Cannot save: this browser's storage is blocked or full. You can play on."
DAMAGED = "A damaged save was set aside. Everything else is intact."
NEWER = "A save from a newer version was left alone."
OTHER_TAB = "This game moved on in another tab."
GAME_IS_GONE = "That game could not be opened."
COPIED = "Copied."
COPY_BY_HAND = "This browser would not copy it. It is selected, so you can copy it yourself."
STATISTICS_CLEARED = "Statistics cleared."
BACKUP_MADE = "Backup made. Look in your downloads."
NOTHING_CHANGED = "Nothing was changed."
NOT_A_BACKUP = "This file is not a Cairn Solitaire backup."
BACKUP_FROM_NEWER = "This backup is from a newer version. Update the game first."
NO_ROOM = "This browser's storage is blocked, or too full for the backup."
UNREADABLE_FILE = "That file could not be read."


def dealt(title: str, deal: Deal) -> str:
    return f"New {title} game. {labels.number(deal)}, {labels.kind(deal)}."


def resumed(title: str, moves: int) -> str:
    return f"{title}, as you left it after {counted(moves, 'move')}."


def next_level(level: str) -> str:
    return f"Your next game will be {labels.KINDS[Kind(level)]}."


def bad_parameter(name: str, cause: str) -> str:
    return f"The link's {name} could not be used: {cause}"


def not_one_of(value: str, choices: Iterable[str]) -> str:
    return f"{quoted(value)} is not one of {', '.join(choices)}."


def backup_too_big(most_bytes: int) -> str:
    return f"This file is over {most_bytes // 2**20} MB, too big to be a backup."


def backup_cut_short(line: int) -> str:
    return f"This backup is damaged or cut short, at line {line}."


def backup_damaged(key: str) -> str:
    return f"This backup is damaged, at {quoted(key, 40)}."


def restored(games: int, results: int, others: int) -> str:
    if not (games or results or others):
        return "Everything in that backup is already here."
    if not (games or results):
        return "Restored your settings. The games and results were already here."
    return f"Restored {counted(games, 'saved game')} and {counted(results, 'result')}."
