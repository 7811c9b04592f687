"""Any dialog whose fields are settings, and the backup."""

from game.play.records import backup
from game.play.wording import notices
from game.web import dom
from game.web.dialogs.base import Dialog
from game.web.dialogs.files import download, read_file


class SettingsDialog(Dialog):
    def fill(self) -> None:
        for field in self.element.querySelectorAll("[data-setting]"):
            field.checked = self.session.settings[field.name] == field.value  # "on" for a switch

    def changed(self, field: dom.Element) -> None:
        if field.type == "file":
            read_file(field, backup.MOST_BYTES, self._restore, self.say)
        else:
            value = field.value if field.checked else "off"
            self.page.act(lambda: self._choose(field.name, value))

    def _choose(self, name: str, value: str) -> None:
        self.session.settings.choose(name, value)
        if name == "level":
            self.session.table.say(notices.next_level(value))

    def act(self, action: str, value: str) -> None:
        name = f"cairn-solitaire-backup-{self.session.clock().date()}.json"
        download(name, backup.make_backup(self.session.store))
        self.say(notices.BACKUP_MADE)

    def _restore(self, data: bytes) -> None:
        store = self.session.store
        try:
            news = backup.restore(store, data)
        except backup.BackupError as error:
            self.say(str(error))
            return
        store.drop_caches()
        self.page.act(self.session.reload)
        self.fill()
        self.say(news)
