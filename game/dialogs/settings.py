"""The settings, and the backup."""

from game.dialogs.base import Dialog, Download, Reply
from game.play.change import Change, Message, announce
from game.records import backup
from game.records.settings import IN_LINKS, SWITCHES
from game.session.choosing import switch_game
from game.solve.steps import finish
from game.text import notices
from game.view.attributes import View


class SettingsDialog(Dialog):
    most_file_bytes = backup.MOST_BYTES

    def view(self) -> View:
        settings = self.session.settings
        return {
            **{f"setting-{name}": {"checked": settings.is_on(name)} for name in SWITCHES},
            **{
                f"theme-{each}": {"checked": settings["theme"] == each}
                for each in IN_LINKS["theme"]
            },
            "setting-lang": {"value": settings["lang"]},
        }

    def choose(self, name: str, value: str) -> Reply:
        self.session.settings.choose(name, value)
        return Change()

    def press(self, action: str, value: str) -> Reply:
        name = f"cairn-solitaire-backup-{self.session.today}.json"
        return Download(name, backup.make_backup(self.session.store), notices.BACKUP_MADE())

    def read_file(self, data: bytes) -> Reply:
        session = self.session
        try:
            news = backup.restore(session.store, data)
        except backup.BackupError as error:
            return announce(str(error))
        session.settings.reload()
        session.results.forget()
        change = finish(switch_game(session, session.game.rules.name))
        return change._replace(message=Message(news))
