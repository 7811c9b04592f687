"""Stands in for localStorage outside a browser."""

from game.records.store import StorageError


class MemoryStorage:
    def __init__(self, items: dict[str, str] | None = None) -> None:
        self.items = dict(items or {})
        self.quota: int | None = None  # in characters

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, text: str) -> None:
        if self.quota is not None:
            others = sum(len(value) for name, value in self.items.items() if name != key)
            if others + len(text) > self.quota:
                raise StorageError
        self.items[key] = text

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)
