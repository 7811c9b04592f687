"""The player's choices. A link can override them for one visit."""

from game.deals.deal import LEVELS, Origin
from game.deals.dealer import level_under
from game.play.table import LIVE_VERDICT
from game.records.fields import Record, parse_value
from game.records.store import Store
from game.records.trail import BACKS, SCENES
from game.rules import GAMES, Rules, read_rules, variants
from game.text.language import LANGUAGES

SETTING = "setting:"
TURN = SETTING + "turn"  # how far New Game has come in the lists of deals, so that none repeats
OFF_ON, ON_OFF = ("off", "on"), ("on", "off")
LEVEL_NAMES = tuple(dict.fromkeys(level.value for level in (Origin.MEDIUM, *LEVELS)))

# The first choice is the default.
SWITCHES = {
    LIVE_VERDICT: OFF_ON,
    "four-colour": OFF_ON,
    "large-print": OFF_ON,
    "left-handed": OFF_ON,
    "letter-keys": ON_OFF,
    "mark-playable": OFF_ON,
    "show-values": OFF_ON,
    "sound": OFF_ON,
    "steady-taps": OFF_ON,
    "sums": ON_OFF,
}
IN_LINKS: dict[str, tuple[str, ...]] = {
    "level": LEVEL_NAMES,  # of a game that has no level of its own yet
    "theme": ("system", "light", "dark"),
    "scene": ("own", *SCENES),  # each game has one of its own
    "back": BACKS,
    "counters": ("usual", "none", "clock"),
    "lang": ("system", *LANGUAGES),
    **SWITCHES,
}
PREFERENCES: dict[str, tuple[str, ...]] = {
    **IN_LINKS,
    **{f"level-{name}": ("", *LEVEL_NAMES) for name in GAMES},
    **{f"rules-{name}": tuple(rules.text for rules in variants(name)) for name in GAMES},
}
# The preferences, and what the game remembers by itself.
CHOICES: dict[str, tuple[str, ...]] = {
    "game": tuple(GAMES),
    **PREFERENCES,
    **{f"tip-{name}": ON_OFF for name in GAMES},
    "sound-offered": OFF_ON,
}


def parse_turn(record: Record) -> int:
    return int(parse_value(record))


def is_allowed(key: str, value: str) -> bool:
    """Whether a setting may have this value. An unknown setting may have any."""
    return value in CHOICES.get(key.removeprefix(SETTING), [value])


class Settings:
    def __init__(self, store: Store, for_this_visit: dict[str, str]) -> None:
        self._store = store
        self.for_this_visit = dict(for_this_visit)
        self.sound_offer_game_id: str | None = None  # the win that offers sound, in this visit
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

    def rules(self, game_name: str) -> Rules:
        """The house rules for the next deal of this game."""
        return read_rules(game_name, self[f"rules-{game_name}"])

    def level(self, rules: Rules, *, is_first_game: bool = False) -> Origin:
        """The level of the next deal. A game's first is Easy, unless a level was asked for."""
        asked = self.for_this_visit.get("level") or self[f"level-{rules.name}"]
        usual = Origin.EASY if is_first_game and not self._saved["level"] else self["level"]
        return level_under(rules, Origin(asked or usual))

    def choose_level(self, game_name: str, level: str) -> None:
        self.for_this_visit.pop("level", None)
        self.choose(f"level-{game_name}", level)
