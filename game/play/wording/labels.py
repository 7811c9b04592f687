"""Short texts about deals and results: beside the table, in dialogs, and to share."""

from datetime import date

from game.deals.deal import Deal, Kind
from game.play.match import Match
from game.play.wording.phrases import counted

KINDS = {
    Kind.WINNABLE: "Winnable",
    Kind.EASY: "Easy",
    Kind.MEDIUM: "Medium",
    Kind.HARD: "Hard",
    Kind.RANDOM: "Random",
    Kind.DAILY: "Daily",
    Kind.CHOSEN: "Chosen",
}
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
NO_NUMBER = "\N{EN DASH}"
ALL_LEVELS = "All"
PAR, BEST_FOUND = "Par", "Best found"
PAUSE, RESUME = "Pause", "Resume"


def month(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.year}"


def long_day(day: date) -> str:
    return f"{day.day} {month(day)}"


def short_day(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]}"


def calendar_day(day: date, *, won: bool) -> str:
    return f"{long_day(day)}, won" if won else long_day(day)


def days_won(days: int) -> str:
    return f"{counted(days, 'day')} won this month"


def kind(deal: Deal) -> str:
    return f"{KINDS[deal.kind]}, {short_day(deal.day)}" if deal.day else KINDS[deal.kind]


def number(deal: Deal) -> str:
    return f"Deal {deal.number}" if deal.number else "Your cards"


def game_and_deal(title: str, deal: Deal) -> str:
    return f"{title} \N{MIDDLE DOT} {number(deal)} \N{MIDDLE DOT} {kind(deal)}"


def page_title(title: str) -> str:
    return f"{title} \N{MIDDLE DOT} Cairn Solitaire"


def against_par(moves: int, par: int) -> str:
    return "Par" if moves <= par else f"+{moves - par}"


def result(match: Match) -> str:
    moves = counted(match.history.cursor, "move")
    if match.par:
        moves += f" ({(PAR if match.par_proven else BEST_FOUND).lower()} {match.par})"
    return f"{moves}, {'with' if match.helped else 'without'} help"


def shared_result(match: Match) -> str:
    """Names no card and no move, so it spoils nothing."""
    deal = match.deal
    which = f"daily deal, {long_day(deal.day)}" if deal.day else number(deal).lower()
    return f"Cairn Solitaire: {match.rules.title} {which}. Won in {result(match)}."


def shared_deal(title: str, deal_text: str) -> str:
    return f"Cairn Solitaire, {title}\n{deal_text}"


def progress(moves: int, *, won: bool, day: date) -> str:
    return f"{'Won in ' if won else ''}{counted(moves, 'move')} \N{MIDDLE DOT} {long_day(day)}"


def recent_games(won: int, played: int) -> str:
    return f"Latest games: {won} won, {played - won} not won" if played else "No finished games yet"


def percentage(part: int, whole: int) -> str:
    return f"{round(100 * part / whole)}%" if whole else NO_NUMBER


def preview(title: str, deal: Deal) -> str:
    cards = "" if deal.number else f": {', '.join(card.name for card in deal.deck)}"
    return f"{number(deal)}, laid out for {title}{cards}"


def preview_verdict(title: str, *, winnable: bool) -> str:
    return f"This deal {'can' if winnable else 'cannot'} be won as {title}."
