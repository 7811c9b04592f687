"""What a player sends to others. With no site to link to, the deal itself stands in."""

from datetime import date
from html import escape

from game.deals.deal import Deal
from game.play.game import Game
from game.records.ascents import Ascent
from game.rules import Rules
from game.share.links import game_query
from game.text import ascent as ascent_words
from game.text import labels, results, today
from game.text.language import language

STONE = "\N{ROCK}"


def deal_text(rules: Rules, deal: Deal, site: str | None) -> str:
    """A link to the deal, or else its name or cards. Solve reads these, so they stay English."""
    if site:
        return site + game_query(rules, deal)
    chosen, (form, value) = deal.chosen_rules(rules), deal.reference
    heading = f"Cairn Solitaire, {rules.title}"
    if chosen and chosen.words:
        preset = labels.PRESET_NAMES.get(chosen.text)
        heading += f" ({preset.english if preset else chosen.text})"
    kind = f"daily {form}" if deal.day and form != "daily" else form
    return f"{heading}\n" + (deal.text if form == "cards" else f"{kind.capitalize()} {value}")


def result_text(game: Game, stones: int, site: str | None) -> str:
    """A win, with no move given away. A deal's link carries the result, for a friend to beat."""
    rules, deal = game.rules, game.deal
    which, invitation = labels.title(rules), deal_text(rules, deal, site)
    if deal.mode.is_set_task:
        return f"{labels.dotted(which, deal.label)} {STONE * stones}\n{invitation}"
    if deal.day:
        which = results.SHARED_DAILY(game=which, day=language.formats.short_day(deal.day))
    outcome = game.measure.shared(game.figure, game.history.cursor)
    lines = [f"{which} {STONE * stones}".strip(), outcome]
    if site:  # a link has no goal, so only a cleared table gives a result to beat
        lines.append(f"{invitation}&beat={game.figure}" if deal.has_par else invitation)
    elif deal.number:  # typed cards would show the friend what lies face down
        lines.append(invitation)
    return "\n".join(lines)


def ascent_text(game: Game, ascent: Ascent, site: str | None) -> str:
    """How high an ascent came, and a link to start one."""
    height, best = (
        ascent_words.HEIGHT(number=ascent.height),
        ascent_words.SHARED_BEST(number=ascent.best),
    )
    lines = [
        labels.dotted("Cairn Solitaire", labels.title(game.rules), ascent_words.ASCENT()),
        f"{STONE} {labels.dotted(height, best)}",
    ]
    return "\n".join([*lines, site + game_query(game.rules, game.deal)] if site else lines)


def day_text(day: date, stones: dict[str, int], streak: int, site: str | None) -> str:
    """A day's stones, task by task. It names no card, move or goal."""
    lines = [labels.dotted("Cairn Solitaire", language.formats.day(day))]
    lines += [f"{today.task_name(task)} {STONE * count}" for task, count in stones.items()]
    lines += [results.DAYS_IN_A_ROW(streak)] if streak > 1 else []
    lines += [f"{site}?show=today"] if site else []
    return "\n".join(lines)


def snippet(game: Game, address: str) -> str:
    return (
        f'<iframe src="{escape(address)}" title="{escape(labels.page_title(game.rules))}" '
        'style="width:100%;height:600px;border:0" allow="clipboard-write; web-share"></iframe>'
    )
