"""Reading and writing links. The parameters are public: see docs/interface.md."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlencode

from game.deals.deal import DEAL_PARAMETERS, Deal, Form, Origin, Step, numbered_deal
from game.deals.dealer import daily_deal
from game.deals.inputs import DealError, read_house_rules
from game.deals.numbers import read_beat, read_day, read_number
from game.records.settings import CHOICES, IN_LINKS
from game.rules import GAMES, Rules
from game.text import labels, notices
from game.text.language import quoted

Value = TypeVar("Value")


class Wanted(NamedTuple):
    """What a link asks to have on the table."""

    game_name: str
    rules: Rules | None = None
    deal: Deal | None = None


class Link:
    def __init__(self, query: str, today: date) -> None:
        self._values: dict[str, str] = {}
        for name, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
            self._values.setdefault(name, value)  # the first wins, as in a browser
        self._today = today
        self.problems: list[str] = []
        self._game_name = self._choice("game", CHOICES["game"])
        self.settings = {
            name: chosen for name in IN_LINKS if (chosen := self._choice(name, IN_LINKS[name]))
        }
        self.is_embed = self._choice("embed", ("0", "1")) == "1"
        self.is_only = self._choice("only", ("0", "1")) == "1"
        self._choice("show", ("today",))  # the boot script opens it, so this only checks it
        self.frame_id = self._values.get("id")
        self.beat = self._read("beat", read_beat)

    def forget_deal(self) -> None:
        """Makes it a link that names no deal."""
        for name in (*DEAL_PARAMETERS, "beat", "rules"):
            self._values.pop(name, None)

    def wanted(self, last_played: str) -> Wanted:
        """Reads the game, rules and deal. Call it once, since it adds to `problems`."""
        name = self._game_name or last_played
        for form in DEAL_PARAMETERS:
            if found := self._read(form, partial(self._read_deal, form, name)):
                # It may come from a friend further east, so it still plays.
                if found.deal and found.deal.is_ahead_of(self._today):
                    self.problems.append(notices.FUTURE_DAILY())
                return found
        return Wanted(name, self._rules(name))

    def _rules(self, game_name: str) -> Rules | None:
        return self._read("rules", partial(read_house_rules, game_name))

    def _read_deal(self, form: Form, name: str, text: str) -> Wanted:
        """Reads the link's deal.

        The slow readers of cards, puzzles and challenges are imported only if needed.
        """
        if form == "puzzle" and text.lower() == Origin.ASCENT:
            from game.deals.ascent import ascent_puzzle

            # No run has this step, so the table takes the player's own in its place.
            return Wanted(name, *ascent_puzzle(name, Step(run=0, number=1)))
        if form == "puzzle":
            from game.deals.puzzles import read_puzzle

            rules, deal = read_puzzle(name, text, self._today)
            return Wanted(rules.name, rules, deal)
        if form == "challenge":
            from game.deals.challenges import challenge_of

            rules, deal = challenge_of(read_day(text, self._today))
            return Wanted(rules.name, rules, deal)
        if form == "daily":
            return Wanted(name, None, daily_deal(name, read_day(text, self._today)))
        if form == "cards":
            from game.deals.reader import read_known_cards

            named, deal = read_known_cards(text, GAMES[name], self._today)
            if self._game_name not in (None, named.name):
                raise DealError(notices.OTHER_GAME(game=labels.title(named)))
            asked = self._rules(named.name) or (named if named.words else None)
            return Wanted(named.name, asked, deal)
        deal = numbered_deal(read_number(text))
        return Wanted(name, self._rules(name), deal)

    def signature(self, deal: Deal | None) -> str:
        """A text that differs between links that ask for different tables. Frames store it."""
        named = deal and (deal.day or deal.link_text)
        return f"{self._game_name} {named} {self._values.get('rules', '')}".strip()

    def address_query(self, rules: Rules, deal: Deal | None, settings: dict[str, str]) -> str:
        """This link's query, with `deal` as its deal, and only the overrides that still apply."""
        dropped = {*IN_LINKS, *DEAL_PARAMETERS, "beat", "show"} - set(settings)
        if settings.get(f"rules-{rules.name}") != rules.text:
            dropped.add("rules")
        values = {name: value for name, value in self._values.items() if name not in dropped}
        if deal:
            values |= _game_parameters(rules, deal)
        elif "game" in values or "rules" in values:
            values["game"] = rules.name
        return _query(values)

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


def not_ahead_of(today: date, deal: Deal) -> Deal:
    """The same deal, but as a plain numbered one if it is the daily of a day still to come."""
    is_early = deal.origin is Origin.DAILY and deal.is_ahead_of(today)
    return deal._replace(origin=Origin.CHOSEN, day=None) if is_early else deal


def _game_parameters(rules: Rules, deal: Deal | None) -> dict[str, str]:
    values, chosen = {"game": rules.name}, deal.chosen_rules(rules) if deal else rules
    if deal:
        form, value = deal.reference
        values[form] = value
    return values | {"rules": chosen.text} if chosen and chosen.words else values


def game_query(rules: Rules, deal: Deal | None = None) -> str:
    return _query(_game_parameters(rules, deal))


def _query(values: dict[str, str]) -> str:
    return f"?{urlencode(values, safe=',', errors='replace')}" if values else ""
