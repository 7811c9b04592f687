"""The player's choices. A link can override some of them for one visit."""

from game.deals.deal import LEVELS
from game.play.records.fields import Record, required
from game.play.records.store import Store
from game.rules.games import GAMES

SETTING = "setting:"
OFF_ON = ("off", "on")

# The first choice is the default.
CHOICES: dict[str, tuple[str, ...]] = {
    "game": tuple(GAMES),
    "level": tuple(level.value for level in LEVELS),
    "theme": ("system", "light", "dark"),
    "coach": OFF_ON,
    "four-colour": OFF_ON,
    "left-handed": OFF_ON,
    "sound": OFF_ON,
    "mark-playable": OFF_ON,
    "show-values": OFF_ON,
    "letter-keys": ("on", "off"),
    **{f"tip-{game}": ("on", "off") for game in GAMES},
}


def parse_value(record: Record) -> str:
    return required(record, "value", str)


class Settings:
    def __init__(self, store: Store, for_this_visit: dict[str, str]) -> None:
        self._store = store
        self.for_this_visit = dict(for_this_visit)
        self.reload()

    def reload(self) -> None:
        self._saved = {name: self._store.read(SETTING + name, parse_value) for name in CHOICES}

    def __getitem__(self, name: str) -> str:
        value = self.for_this_visit.get(name) or self._saved[name]
        return value if value in CHOICES[name] else CHOICES[name][0]

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def choose(self, name: str, value: str) -> None:
        self.for_this_visit.pop(name, None)
        if self._saved[name] != value:
            self._saved[name] = value
            self._store.write(SETTING + name, {"value": value})
