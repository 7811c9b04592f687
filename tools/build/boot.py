"""The boot script: the modules of static/boot/, and every fact that they share with Python."""

from collections import Counter
from collections.abc import Iterator

from babel import Locale
from babel.localedata import locale_identifiers

from game.deals.deal import DEAL_PARAMETERS
from game.deals.numbers import NUMBERS, SHUFFLE
from game.dialogs.today_ahead import TODAY
from game.records.early import EARLY
from game.records.fields import VERSION
from game.records.saves import CURRENT, SAVE
from game.records.settings import CHOICES, SETTING
from game.records.store import CACHE, PREFIX
from game.rules.deck import ORDERED_DECK
from game.session.next_visit import RESUMES, UPCOMING
from game.share import embed
from game.text.language import LANGUAGES
from game.view.table import LOOKS
from game.web import focus, keys
from tools.build import early_deals, early_play
from tools.build.node import piped_through
from tools.build.page import FACE, as_script

FRAME_PARAMETERS = ("game", *DEAL_PARAMETERS, "rules")  # they name a frame that has no id
SHORTEST_SHARED = 24  # characters; anything shorter costs less than its name


def facts() -> dict[str, object]:
    return {
        "CARDS": [card.code for card in ORDERED_DECK],
        "CHOICES": CHOICES,
        "DEALS": early_deals.first_deals(),
        "DEAL_PARAMETERS": DEAL_PARAMETERS,
        "ENGLISH": {"phrases": {}, "words": early_play.words()},
        "FACE": FACE,
        "FIRST_WEEKDAYS": first_weekdays(),
        "FRAME_PARAMETERS": FRAME_PARAMETERS,
        "GAMES": early_play.games(),
        "KEYS": {
            "arrows": focus.ARROW_KEYS,
            "letters": keys.LETTERS,
            "withControl": keys.WITH_CONTROL,
        },
        "LAST_DEAL": NUMBERS[-1],
        "LEVELS": early_deals.wanted_levels(),
        "LOOKS": LOOKS,
        "MOST_EARLY_ORDERS": embed.MOST_EARLY_ORDERS,
        "ORDERS": embed.ORDERS,
        "PREFIX": PREFIX,
        "SHUFFLE": SHUFFLE._asdict(),
        "STORAGE_KEYS": {
            "current": CURRENT,
            "early": EARLY,
            "resumes": CACHE + RESUMES,
            "save": SAVE,
            "setting": SETTING,
            "today": CACHE + TODAY,
            "upcoming": CACHE + UPCOMING,
        },
        "VERSION": VERSION,
    }


def first_weekdays() -> dict[str, int]:
    """For each region that speaks one of our languages, its first weekday if that is not Monday."""
    names = [name for name in locale_identifiers() if name.split("_")[0] in LANGUAGES]
    locales = map(Locale.parse, sorted(names))
    return {
        it.territory: it.first_week_day + 1 for it in locales if it.territory and it.first_week_day
    }


def as_module(facts: dict[str, object]) -> str:
    """Most sets of rules share most of their data, so each repeated part is written only once."""
    uses = Counter(_parts(facts))
    names: dict[str, str] = {}  # by their JSON
    lines = []

    def written(value: object) -> str:
        text = as_script(value)
        if text in names:
            return names[text]
        code = text
        if isinstance(value, dict):
            code = "{" + ",".join(f"{as_script(it)}:{written(value[it])}" for it in value) + "}"
        elif isinstance(value, list | tuple):
            code = "[" + ",".join(map(written, value)) + "]"
        if uses[text] < 2 or len(text) < SHORTEST_SHARED:
            return code
        names[text] = f"shared{len(names)}"
        lines.append(f"const {names[text]} = {code};")
        return names[text]

    exports = [f"export const {name} = {written(fact)};" for name, fact in facts.items()]
    return "".join(lines + exports)


def _parts(value: object) -> Iterator[str]:
    """The JSON of this value, and of everything in it."""
    yield as_script(value)
    if isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _parts(part)


def script(edition: str, facts: dict[str, object]) -> str:
    """The modules import `facts` as "cairn:facts", and loader/EDITION.js as "cairn:edition"."""
    return piped_through("tools/build/bundle.mjs", edition, text=as_module(facts))
