"""The settings, and the backup."""

from game.dialogs.base import Dialog, Reply
from game.play.change import Change, Message, Work, announce
from game.records import backup
from game.records.settings import IN_LINKS, SWITCHES
from game.session.sync import follow_restore
from game.text import notices
from game.view.attributes import View

CHOSEN_BY_TILE = ("theme", "counters")


class SettingsDialog(Dialog):
    most_file_bytes = backup.MOST_BYTES

    def view(self) -> View:
        settings = self.session.settings
        return {
            **{f"setting-{name}": {"checked": settings.is_on(name)} for name in SWITCHES},
            **{
                f"{name}-{each}": {"checked": settings[name] == each}
                for name in CHOSEN_BY_TILE
                for each in IN_LINKS[name]
            },
            "setting-lang": {"value": settings["lang"]},
        }

    def choose(self, name: str, value: str) -> Reply:
        self.session.settings.choose(name, value)
        return Change()

    def press(self, action: str, value: str) -> Reply:
        return self.session.start_job(self._back_up())

    def read_file(self, data: bytes) -> Reply:
        return self.session.start_job(self._restore(data))

    def _back_up(self) -> Work:
        text = yield from backup.make_backup(self.session.store)
        name = f"cairn-solitaire-backup-{self.session.today}.json"
        return announce(notices.BACKUP_MADE())._replace(download=(name, text))

    def _restore(self, data: bytes) -> Work:
        try:
            restored = yield from backup.restore(self.session.store, data)
        except backup.BackupError as error:
            return announce(str(error))
        change = follow_restore(self.session)
        return change._replace(message=Message(restored.text()), retell=restored.text)
