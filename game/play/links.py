"""Reading and writing links. The parameters are public: see docs/interface.md."""

from datetime import date
from urllib.parse import parse_qsl, urlencode

from game.deals.deal import Deal, numbered_deal
from game.deals.dealer import daily_deal
from game.deals.errors import DealError
from game.deals.numbers import read_day, read_number
from game.deals.reader import read_deal
from game.play.records.settings import CHOICES
from game.play.wording import notices
from game.rules.deck import deck_text

DEAL_PARAMETERS = ("cards", "deal", "daily")  # each beats the next
FOR_THE_VISIT = ("level", "coach", "theme")


class Link:
    def __init__(self, query: str, today: date) -> None:
        self._values: dict[str, str] = {}
        for name, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
            self._values.setdefault(name, value)  # the first wins, as in the boot script
        self.problems: list[str] = []
        self.game = self._choice("game", CHOICES["game"])
        self.settings = {
            name: chosen for name in FOR_THE_VISIT if (chosen := self._choice(name, CHOICES[name]))
        }
        self.is_embed = self._choice("embed", ("0", "1")) == "1"
        self.frame_id = self._values.get("id")
        self._wanted = self._read_wanted(today)

    def deal(self, game: str) -> Deal | None:
        return daily_deal(game, self._wanted) if isinstance(self._wanted, date) else self._wanted

    @property
    def signature(self) -> str:
        """Tells apart two links that ask for different tables."""
        wanted = self._wanted
        return f"{self.game} {deck_text(wanted.deck, '') if isinstance(wanted, Deal) else wanted}"

    def query_for(self, game: str, settings: dict[str, str], keep_deal: bool) -> str:
        """This link, less what the player has since left behind."""
        dropped = {*FOR_THE_VISIT, *(() if keep_deal else DEAL_PARAMETERS)} - set(settings)
        values = {name: value for name, value in self._values.items() if name not in dropped}
        if keep_deal and isinstance(self._wanted, date):
            values["daily"] = self._wanted.isoformat()  # "today" is another deal after midnight
        if keep_deal or "game" in values:
            values["game"] = game
        return f"?{urlencode(values, errors='replace')}" if values else ""

    def _choice(self, name: str, choices: tuple[str, ...]) -> str | None:
        if name not in self._values:
            return None
        value = self._values[name].strip().lower()
        if value in choices:
            return value
        cause = notices.not_one_of(self._values[name], choices)
        self.problems.append(notices.bad_parameter(name, cause))
        return None

    def _read_wanted(self, today: date) -> Deal | date | None:
        for name in DEAL_PARAMETERS:
            if name in self._values:
                try:
                    return _read_parameter(name, self._values[name].strip(), today)
                except DealError as error:
                    self.problems.append(notices.bad_parameter(name, str(error)))
        return None


def _read_parameter(name: str, text: str, today: date) -> Deal | date:
    if name == "cards":
        return read_deal(text)
    if name == "deal":
        return numbered_deal(read_number(text))
    return today if text.lower() == "today" else read_day(text)


def deal_query(game: str, deal: Deal) -> str:
    if deal.day:
        return f"?game={game}&daily={deal.day.isoformat()}"
    if deal.number:
        return f"?game={game}&deal={deal.number}"
    return f"?game={game}&cards={deck_text(deal.deck, '')}"
