"""News about games, links, storage and backups."""

from game.text.language import Counted, Sentence

# Translators: {deal} is a row of labels, such as "Deal 617 · Easy".
DEALT = Sentence("New {game} game. {deal}.")
RESUMED = Counted(
    "{game}, as you left it after {count} move.", "{game}, as you left it after {count} moves."
)
OTHER_TAB = Sentence("This game moved on in another tab.")
GAME_IS_GONE = Sentence("That game could not be opened.")

# Translators: {name} is a link parameter, and {cause} a whole sentence.
BAD_PARAMETER = Sentence("The link's {name} could not be used: {cause}")
NOT_ONE_OF = Sentence("{value} is not one of {choices}.")
NOT_A_RESULT = Sentence("{value} is not a number of moves or a score.")
OTHER_GAME = Sentence("These cards are for {game}.")
FUTURE_DAILY = Sentence("That day has not come yet, so this game does not count as its daily.")

CANNOT_SAVE = Sentence("Cannot save: this browser's storage is blocked or full. You can play on.")
DAMAGED = Sentence("A damaged save was set aside. Everything else is intact.")
NEWER = Sentence("A save from a newer version was left alone.")

COPIED = Sentence("Copied.")
COPY_BY_HAND = Sentence("This browser would not copy it. It is selected, so copy it yourself.")
UNREADABLE_FILE = Sentence("That file could not be read.")
NO_LANGUAGE = Sentence("That language could not be loaded. Try again when you are online.")

BACKUP_MADE = Sentence("Backup made. Look in your downloads.")
NOTHING_CHANGED = Sentence("Nothing was changed.")
NOT_A_BACKUP = Sentence("This file is not a Cairn Solitaire backup.")
BACKUP_FROM_NEWER = Sentence("This backup is from a newer version. Update the game first.")
BACKUP_TOO_BIG = Sentence("This file is over {size} MB, too big to be a backup.")
BACKUP_CUT_SHORT = Sentence("This backup is damaged or cut short, at line {line}.")
BACKUP_DAMAGED = Sentence("This backup is damaged, at {key}.")
NO_ROOM = Sentence("This browser's storage is blocked, or too full for the backup.")
RESTORED_GAMES = Counted("Restored {count} saved game.", "Restored {count} saved games.")
RESTORED_RESULTS = Counted("Restored {count} result.", "Restored {count} results.")
RESTORED_PUZZLES = Counted("Restored {count} puzzle.", "Restored {count} puzzles.")
RESTORING = Sentence("Reading the backup, {percentage}")
RESTORED_SETTINGS = Sentence("Restored your settings.")
ALREADY_HERE = Sentence("Everything in that backup is already here.")
NOTHING_RESTORED = Sentence("Nothing restored.")
SETTINGS_KEPT = Counted(
    "{count} setting differs, and was kept as it is here.",
    "{count} settings differ, and were kept as they are here.",
)
NEWER_KEPT = Sentence("Some of it is stored here by a newer version, and was left alone.")
