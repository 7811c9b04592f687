"""House rules as a link, a message or a flag gives them."""

from game.deals.errors import DealError
from game.rules.base import CLASSIC, Rules
from game.rules.games import GAMES, UnknownRulesError, read_rules
from game.text.deals import NOT_HOUSE_RULES
from game.text.language import quoted


def read_house_rules(game: str, text: str) -> Rules:
    try:
        return read_rules(game, text)
    except UnknownRulesError:
        classic = GAMES[game]
        words = ", ".join([CLASSIC, *(" | ".join(group) for group in classic.house_rules)])
        refusal = NOT_HOUSE_RULES(text=quoted(text, most=40), game=classic.title, words=words)
        raise DealError(refusal) from None
