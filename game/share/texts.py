"""What a player sends to others. With no site to link to, the deal itself stands in."""

from html import escape

from game.play.game import Game
from game.share.links import game_query
from game.text import labels, results
from game.text.language import language

STONE = "\N{ROCK}"


def deal_text(game: Game, site: str | None) -> str:
    """It is read back by Solve, so it is the same in every language."""
    rules, deal = game.rules, game.deal
    if site:
        return site + game_query(rules, deal)
    heading = f"Cairn Solitaire, {rules.title}" + (f" ({rules.text})" if rules.words else "")
    if deal.day:
        return f"{heading}\nDaily {deal.day.isoformat()}"
    return f"{heading}\n" + (f"Deal {deal.number}" if deal.number else deal.text)


def result_text(game: Game, stones: int, site: str | None) -> str:
    """Names no card and no move. Typed cards are left out, since they would spoil the deal."""
    which, day = labels.title(game.rules), game.deal.day
    if day:
        which = results.SHARED_DAILY(game=which, day=language.formats.short_day(day))
    result = f"{which} {STONE * stones}\n{labels.WON_IN(game.history.cursor)}"
    return f"{result}\n{deal_text(game, site)}" if game.deal.number else result


def frame_address(game: Game, site: str, parameters: list[str], *, with_deal: bool) -> str:
    return "&".join([site + game_query(game.rules, game.deal if with_deal else None), *parameters])


def snippet(game: Game, address: str) -> str:
    return (
        f'<iframe src="{escape(address)}" title="{escape(labels.page_title(game.rules))}" '
        'style="width:100%;height:600px;border:0" allow="clipboard-write; web-share"></iframe>'
    )
