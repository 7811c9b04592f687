"""What a player sends to others. With no site to link to, the deal itself stands in."""

from game.play.links import deal_query
from game.play.match import Match
from game.play.wording import labels
from game.rules.deck import deck_text


def deal_text(match: Match, site: str | None) -> str:
    if site:
        return site + deal_query(match.game, match.deal)
    deal = labels.number(match.deal) if match.deal.number else deck_text(match.deal.deck)
    return labels.shared_deal(match.rules.title, deal)


def result_text(match: Match, site: str | None) -> str:
    """Typed cards are left out, since they would spoil the deal."""
    result = labels.shared_result(match)
    return f"{result}\n{deal_text(match, site)}" if site and match.deal.number else result


def snippet(match: Match, site: str, with_deal: bool, frame_id: str) -> str:
    query = deal_query(match.game, match.deal) if with_deal else f"?game={match.game}"
    address = f"{site}{query}&embed=1&id={frame_id}".replace("&", "&amp;").replace('"', "%22")
    return (
        f'<iframe src="{address}" title="{labels.page_title(match.rules.title)}" '
        'style="width:100%;height:600px;border:0" allow="clipboard-write; web-share"></iframe>'
    )
