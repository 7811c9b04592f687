"""Puts a language in force: its catalogue, and the browser's numbers and dates for it."""

from datetime import date
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from js import Date, Intl, cairnBoot
from pyodide.ffi import JsException

from game.play.change import Change, announce
from game.text import notices
from game.text.language import Formats, language
from game.web.dom import plain, run
from game.web.page import Page


@cache
def _formatter(kind: str, locale: str, **options: str) -> Any:  # noqa: ANN401
    return getattr(Intl, kind).new(locale, plain(options))


@lru_cache(maxsize=256)  # each move says the same few counts
def _number(locale: str, number: int) -> str:
    return str(_formatter("NumberFormat", locale).format(number))


@lru_cache(maxsize=256)  # a calendar and Earlier games say the same days again and again
def _date(locale: str, date_: date, /, **options: str) -> str:
    noon = Date.new(f"{date_.isoformat()}T12:00")
    return str(_formatter("DateTimeFormat", locale, **options).format(noon))


class BrowserFormats(Formats):
    def __init__(self, locale: str, first_weekday: int) -> None:
        self._locale, self._first_weekday = locale, first_weekday

    def first_weekday(self) -> int:
        return self._first_weekday

    def number(self, number: int) -> str:
        return _number(self._locale, number)

    def percentage(self, share: float) -> str:
        return str(_formatter("NumberFormat", self._locale, style="percent").format(share))

    def day(self, day: date) -> str:
        return _date(self._locale, day, dateStyle="long")

    def short_day(self, day: date) -> str:
        return _date(self._locale, day, day="numeric", month="short")

    def month(self, day: date) -> str:
        return _date(self._locale, day, month="long", year="numeric")

    def weekday(self, day: date) -> str:
        return _date(self._locale, day, weekday="short")


async def use_language(choice: str) -> bool:
    """Loads the language and switches to it. Returns False if it could not be fetched."""
    try:
        loaded = await cairnBoot.loadLanguage(choice)
    except JsException:
        return False
    language.formats = BrowserFormats(loaded.locale, loaded.firstWeekday)
    language.catalogue = None
    if loaded.catalogue:
        from gettext import GNUTranslations  # English starts without it

        language.catalogue = GNUTranslations(BytesIO(loaded.catalogue.to_bytes()))
    return True


class LanguageSetting:
    """Switches language when the setting changes. One loads at a time, so the last choice wins."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._tried = page.session.settings["lang"]
        self._is_loading = False
        page.watchers.append(self._follow)

    def _follow(self, change: Change) -> None:
        chosen = self._page.session.settings["lang"]
        if chosen != self._tried and not self._is_loading:
            self._tried, self._is_loading = chosen, True
            run(self._switch(change))

    async def _switch(self, cause: Change) -> None:
        is_loaded = await use_language(self._tried)
        self._is_loading = False
        retold = announce(cause.retell()) if cause.retell else Change()
        self._page.show_afresh(retold if is_loaded else announce(notices.NO_LANGUAGE()))
