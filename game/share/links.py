"""Reading and writing links. The parameters are public: see docs/interface.md."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar
from urllib.parse import parse_qsl, urlencode

from game.deals.deal import DEAL_PARAMETERS, Deal, Origin, numbered_deal
from game.deals.dealer import daily_deal
from game.deals.errors import DealError
from game.deals.house_rules import read_house_rules
from game.deals.numbers import read_day, read_number
from game.records.settings import CHOICES, IN_LINKS
from game.rules.base import Rules
from game.rules.games import GAMES
from game.text import notices
from game.text.language import quoted

Value = TypeVar("Value")


class Link:
    def __init__(self, query: str, today: date) -> None:
        self._values: dict[str, str] = {}
        for name, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
            self._values.setdefault(name, value)  # the first wins, as in a browser
        self._today = today
        self.problems: list[str] = []
        self.game_name = self._choice("game", CHOICES["game"])
        self.settings = {
            name: chosen for name in IN_LINKS if (chosen := self._choice(name, IN_LINKS[name]))
        }
        self.is_embed = self._choice("embed", ("0", "1")) == "1"
        self.is_only = self._choice("only", ("0", "1")) == "1"
        self.frame_id = self._values.get("id")
        readers: dict[str, Callable[[str], Deal | date]] = {
            "cards": self._read_cards,
            "deal": self._read_deal,
            "daily": self._read_daily,
        }
        wanted = (self._read(name, readers[name]) for name in DEAL_PARAMETERS)
        self._wanted: Deal | date | None = next(filter(None, wanted), None)

    def rules(self, game_name: str) -> Rules | None:
        """Those that it names. A daily deal is always Classic."""
        if isinstance(self._wanted, date):
            return None
        return self._read("rules", lambda text: read_house_rules(game_name, text))

    def deal(self, game_name: str) -> Deal | None:
        if not isinstance(self._wanted, date):
            return self._wanted
        deal = daily_deal(game_name, self._wanted)
        if self._wanted > self._today:  # it may come from a friend further east, so it still plays
            self.problems.append(notices.FUTURE_DAILY())
        return not_ahead_of(self._today, deal)

    @property
    def signature(self) -> str:
        """Tells apart two links that ask for different tables. Frames have it stored."""
        wanted = self._wanted
        deal = wanted.text.replace(" ", "") if isinstance(wanted, Deal) else wanted
        return f"{self.game_name} {deal} {self._values.get('rules', '')}".strip()

    def query_for(self, rules: Rules, settings: dict[str, str], *, keep_deal: bool) -> str:
        """This link, less what the player has since left behind."""
        dropped = {*IN_LINKS, *(() if keep_deal else DEAL_PARAMETERS)} - set(settings)
        if not keep_deal and settings.get(f"rules-{rules.name}") != rules.text:
            dropped.add("rules")
        values = {name: value for name, value in self._values.items() if name not in dropped}
        if keep_deal and isinstance(self._wanted, date):
            values["daily"] = self._wanted.isoformat()  # "today" is another deal after midnight
        if keep_deal or "game" in values or "rules" in values:
            values["game"] = rules.name
        return f"?{urlencode(values, safe=',', errors='replace')}" if values else ""

    def _read(self, name: str, read: Callable[[str], Value]) -> Value | None:
        try:
            return read(self._values[name].strip()) if name in self._values else None
        except DealError as error:
            self.problems.append(notices.BAD_PARAMETER(name=name, cause=error))
            return None

    def _choice(self, name: str, choices: tuple[str, ...]) -> str | None:
        def read(text: str) -> str:
            if text.lower() not in choices:
                raise DealError(notices.NOT_ONE_OF(value=quoted(text), choices=", ".join(choices)))
            return text.lower()

        return self._read(name, read)

    def _read_cards(self, text: str) -> Deal:
        from game.deals.reader import read_deal  # slow to import, and few links need it

        return read_deal(text)

    def _read_deal(self, text: str) -> Deal:
        return numbered_deal(read_number(text))

    def _read_daily(self, text: str) -> date:
        return self._today if text.lower() == "today" else read_day(text)


def not_ahead_of(today: date, deal: Deal) -> Deal:
    """A daily deal whose day is still to come is just a numbered one."""
    return deal._replace(origin=Origin.CHOSEN, day=None) if deal.day and deal.day > today else deal


def game_query(rules: Rules, deal: Deal | None = None) -> str:
    query = f"?game={rules.name}"
    if deal and deal.day:
        query += f"&daily={deal.day.isoformat()}"
    elif deal:
        query += f"&deal={deal.number}" if deal.number else f"&cards={deal.text.replace(' ', '')}"
    return query if rules == GAMES[rules.name] else f"{query}&rules={rules.text}"
