"""The language in force, and sentences that follow it."""

from collections.abc import Hashable
from datetime import date
from typing import NamedTuple, Protocol

# Each under its own name. The first is the language of the source.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
    "ja": "日本語",
    "zh": "简体中文",
}


class Catalogue(Hashable, Protocol):
    """The part of gettext's translations that is used here."""

    def gettext(self, message: str, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


class Formats:
    """Numbers and dates outside a browser. The page puts the browser's own in their place."""

    def first_weekday(self) -> int:
        return 1  # Monday

    def number(self, number: int) -> str:
        return f"{number:,}"

    def percentage(self, share: float) -> str:
        return f"{share:.0%}"

    def day(self, day: date) -> str:
        return f"{day.day} {day:%B %Y}"

    def short_day(self, day: date) -> str:
        return f"{day.day} {day:%b}"

    def month(self, day: date) -> str:
        return f"{day:%B %Y}"

    def weekday(self, day: date) -> str:
        return f"{day:%a}"


class Language:
    catalogue: Catalogue | None = None  # None for English, which then needs no gettext
    formats = Formats()


language = Language()


class Sentence(NamedTuple):
    """A text to translate, called with its fields. `context` tells apart two uses of one text."""

    english: str
    context: str = ""

    @property
    def pattern(self) -> str:
        if language.catalogue is None:
            return self.english
        if self.context:
            return language.catalogue.pgettext(self.context, self.english)
        return language.catalogue.gettext(self.english)

    def __call__(self, **fields: object) -> str:
        return self.pattern.format(**fields)


class Counted(NamedTuple):
    """A sentence whose form depends on its field `count`."""

    one: str
    many: str

    def pattern(self, count: int) -> str:
        if language.catalogue is None:
            return self.one if count == 1 else self.many
        return language.catalogue.ngettext(self.one, self.many, count)

    def __call__(self, count: int, **fields: object) -> str:
        return self.pattern(count).format(count=language.formats.number(count), **fields)


def sentences(*parts: str) -> str:
    """Whole sentences one after another. One that begins with a field gets its capital here."""
    text = " ".join(part[0].upper() + part[1:] for part in parts if part)
    return text.replace("。 ", "。")  # Chinese and Japanese leave no space between sentences


def quoted(text: str, most: int = 20) -> str:
    """Someone else's text, short enough to sit in a message and free of control characters."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:most])
    return f'"{shown}..."' if len(text) > most else f'"{shown}"'
