"""localStorage, which may throw at any touch."""

import json
from contextlib import suppress
from typing import Any

from js import JSON, Object, navigator, window
from pyodide.ffi import JsException

from game.records.store import StorageError


class BrowserStorage:
    def __init__(self) -> None:
        self._storage: Any = None
        with suppress(JsException, AttributeError):
            if hasattr(window.localStorage, "getItem"):  # null where storage is turned off
                self._storage = window.localStorage

    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            text = self._storage.getItem(key)
            return text if isinstance(text, str) else None
        return None

    def set(self, key: str, text: str) -> None:
        try:
            self._storage.setItem(key, text)
        except (JsException, AttributeError):
            raise StorageError from None

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            self._storage.removeItem(key)

    def keys(self) -> list[str]:
        with suppress(JsException):  # as one string: many times faster than key by key
            return list(json.loads(JSON.stringify(Object.keys(self._storage))))
        return []


async def ask_to_persist() -> None:
    with suppress(JsException, AttributeError):
        await navigator.storage.persist()
