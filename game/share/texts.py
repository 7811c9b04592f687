"""What a player sends to others. With no site to link to, the deal itself stands in."""

from html import escape

from game.deals.deal import Deal
from game.play.game import Game
from game.rules import CLEAR, Rules
from game.share.links import game_query
from game.text import labels, results
from game.text.language import language

STONE = "\N{ROCK}"


def deal_text(rules: Rules, deal: Deal, site: str | None) -> str:
    """A link to the deal, or else its name or cards. Solve reads these, so they stay English."""
    if site:
        return site + game_query(rules, deal)
    heading = f"Cairn Solitaire, {rules.title}"
    if deal.is_puzzle:
        return f"{heading}\n" + (
            f"Daily puzzle {deal.day}" if deal.day else f"Puzzle {deal.puzzle}"
        )
    heading += f" ({rules.text})" if rules.words else ""
    if deal.day:
        return f"{heading}\nDaily {deal.day}"
    return f"{heading}\n" + (f"Deal {deal.number}" if deal.number else deal.text)


def result_text(game: Game, stones: int, site: str | None) -> str:
    """A win, with no move given away. A deal's link carries the result, for a friend to beat."""
    rules, deal = game.rules, game.deal
    which, invitation = labels.title(rules), deal_text(rules, deal, site)
    if deal.is_puzzle:
        return f"{labels.dotted(which, deal.label)} {STONE * stones}\n{invitation}"
    if deal.day:
        which = results.SHARED_DAILY(game=which, day=language.formats.short_day(deal.day))
    score = results.SCORE(score=language.formats.number(game.figure))
    outcome = labels.dotted(labels.WON_IN(game.history.cursor), score * rules.plays_for_score)
    lines = [f"{which} {STONE * stones}".strip(), outcome]
    if site:  # a link has no goal, so only a cleared table gives a result to beat
        lines.append(f"{invitation}&beat={game.figure}" if deal.goal == CLEAR else invitation)
    elif deal.number:  # typed cards would show the friend what lies face down
        lines.append(invitation)
    return "\n".join(lines)


def snippet(game: Game, address: str) -> str:
    return (
        f'<iframe src="{escape(address)}" title="{escape(labels.page_title(game.rules))}" '
        'style="width:100%;height:600px;border:0" allow="clipboard-write; web-share"></iframe>'
    )
