"""The next deal, looked for ahead of time so that New Game need not wait for it."""

from collections.abc import Generator
from random import Random

from game.deals.deal import Deal, Origin
from game.deals.dealer import search_deal
from game.rules.base import Rules


class Upcoming:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._searches: dict[tuple[Rules, Origin], Generator[None, None, Deal]] = {}
        self._found: dict[tuple[Rules, Origin], Deal] = {}

    def has(self, rules: Rules, level: Origin) -> bool:
        return (rules, level) in self._found

    def search(self, rules: Rules, level: Origin) -> Generator[None, None, None]:
        """Goes on from where any earlier search for the same was left."""
        wanted = rules, level
        while wanted not in self._found:
            if wanted not in self._searches:
                self._searches = {wanted: search_deal(rules, level, self._rng)}
            try:
                next(self._searches[wanted])
            except StopIteration as done:
                self._found[wanted], self._searches = done.value, {}
            else:
                yield

    def take(self, rules: Rules, level: Origin) -> Generator[None, None, Deal]:
        yield from self.search(rules, level)
        return self._found.pop((rules, level))
