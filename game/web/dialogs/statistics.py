"""The statistics of one game, in total and by level."""

from game.deals.deal import Kind
from game.play.statistics import Tally, tally
from game.play.wording import labels, notices
from game.web import dom
from game.web.dialogs.base import GameDialog

CHARTED = 30


class StatisticsDialog(GameDialog):
    def fill(self) -> None:
        results = self.session.results.of_game(self.game)
        in_play = [self.session.saves.current_id(self.game)]
        total = tally(results, in_play)
        rows = [_row(labels.ALL_LEVELS, total)]
        for kind in Kind:
            if of_kind := {name: each for name, each in results.items() if each.kind is kind}:
                rows.append(_row(labels.KINDS[kind], tally(of_kind, in_play)))
        dom.by_id("statistics-rows").replaceChildren(*rows)
        dom.by_id("total-played").textContent = f"{total.played:,}"
        dom.by_id("total-won").textContent = f"{total.won:,}"
        dom.by_id("total-rate").textContent = labels.percentage(total.won, len(total.outcomes))
        _chart(total.outcomes[-CHARTED:])
        _ask(is_asking=False)

    def act(self, action: str, value: str) -> None:
        if action == "clear":
            self.session.results.clear()
            self.fill()
            self.say(notices.STATISTICS_CLEARED)
        _ask(is_asking=action == "ask")
        dom.focus(dom.by_id("clear-keep" if action == "ask" else "clear-ask"))


def _ask(*, is_asking: bool) -> None:
    dom.by_id("clear-offer").hidden = is_asking
    dom.by_id("clear-question").hidden = not is_asking


def _chart(outcomes: list[bool]) -> None:
    bars = [dom.create("i", "", {"class": "won" if won else None}) for won in outcomes]
    dom.by_id("recent-chart").replaceChildren(*bars)
    dom.by_id("recent-caption").textContent = labels.recent_games(sum(outcomes), len(outcomes))


def _row(level: str, counted: Tally) -> dom.Element:
    numbers = (
        counted.played,
        counted.won,
        counted.won_unaided,
        counted.streak,
        counted.best_streak,
    )
    best = labels.against_par(*counted.best) if counted.best else labels.NO_NUMBER
    cells = [dom.create("td", text) for text in (*(f"{number:,}" for number in numbers), best)]
    return dom.create("tr", children=[dom.create("th", level, {"scope": "row"}), *cells])
