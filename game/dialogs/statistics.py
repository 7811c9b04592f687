"""The statistics of one game under one set of rules."""

from collections import Counter

from game.deals.deal import Origin
from game.dialogs.base import Dialog, Reply
from game.play.change import Change, Work, announce
from game.records.result import Result
from game.records.statistics import Tally, tally
from game.records.store import StorageError
from game.rules import GAMES, read_rules, variants
from game.text import coaching, labels, notices, results
from game.text.language import language, sentences
from game.view.attributes import Node, View, filled_to, option, shown_if

GAMES_IN_CHART = 30


class StatisticsDialog(Dialog):
    def begin(self) -> None:
        game = self.session.game
        self._rules = game.rules if game.deal.is_whole else GAMES[self.game_name]
        self._is_confirming = False
        self._cleared: dict[str, Result] = {}  # what Clear removed, for its Undo
        self.task = self.session.results.reading

    def standing_text(self) -> str:
        return "" if self.session.results.is_read else coaching.CHECKING()

    def view(self) -> View:
        session, formats = self.session, language.formats
        rules_played = session.results.rules_played() if session.results.is_read else set()
        counted = session.results.under(self._rules) if rules_played else []
        total = tally(counted)
        share = total.won / len(total.outcomes) if total.outcomes else 0
        rate = formats.percentage(share) if total.outcomes else None
        offered = {self._rules, GAMES[self.game_name], *rules_played}
        options = [
            option(rules.text, labels.rules_name(rules))
            for rules in variants(self.game_name)
            if rules in offered
        ]
        return self.game_choice() | {
            "statistics-rules": shown_if(len(options) > 1)
            | {"children": options, "value": self._rules.text},
            "total-played": {"text": formats.number(total.played)},
            "total-won": {"text": formats.number(total.won)},
            "total-rate": {"text": rate or labels.NO_NUMBER},
            "total-ring": filled_to(share),
            **_latest(total),
            "statistics-bests": {"children": _bests(total)},
            "statistics-levels": {"children": _levels(counted)},
            "statistics-by-level": shown_if(counted),
            "clear-ask": shown_if(rules_played and not self._is_confirming),
            "clear-question": shown_if(self._is_confirming),
            "clear-undo": shown_if(self._cleared),
        }

    def choose(self, name: str, value: str) -> Reply:
        self._rules = GAMES[value] if name == "game" else read_rules(self.game_name, value)
        return super().choose(name, value)

    def press(self, action: str, value: str) -> Reply:
        self._is_confirming = action == "ask"
        if action == "clear":
            return self.session.start_job(self._clear())
        if action == "undo":
            return self.session.start_job(self._undo_clear())
        self.focus = "clear-keep" if self._is_confirming else "clear-ask"
        return Change()

    def _clear(self) -> Work:
        stored = self.session.results
        stored.reload()
        yield from stored.read_in_steps()
        self._cleared = stored.by_id
        stored.clear()
        self.session.read_records_again()
        self.focus, self.task = "clear-undo", stored.reading
        return announce(results.CLEARED())

    def _undo_clear(self) -> Work:
        stored = self.session.results
        records, _ = yield from stored.records_to_add(self._cleared)
        try:
            self.session.store.write_all(records)
        except StorageError:
            return announce(notices.CANNOT_SAVE())
        self.session.read_records_again()
        self._cleared, self.task = {}, stored.reading
        yield from stored.read_in_steps()  # until then the button to focus is hidden
        self.focus = "clear-ask"
        return announce(results.BROUGHT_BACK())


def _latest(total: Tally) -> View:
    latest = total.outcomes[-GAMES_IN_CHART:]
    summary = results.LATEST_GAMES(won=sum(latest), lost=latest.count(False))
    caption = sentences(
        summary if latest else results.NO_FINISHED_GAMES(),
        results.SOME_IN_PLAY() if total.played > len(total.outcomes) else "",
    )
    bars = [("i", {"class": "won" if won else None}) for won in latest]
    return {"recent-chart": {"children": bars}, "recent-caption": {"text": caption}}


def _bests(total: Tally) -> list[Node]:
    figures = (
        (results.WON_UNAIDED, total.won_unaided),
        (results.STREAK, total.streak),
        (results.BEST_STREAK, total.best_streak),
        (results.LONGEST_RUN, total.longest_run),
        (results.HIGHEST_SCORE, total.best_score),
        (results.OVER_PAR, total.over_par),
    )
    number = language.formats.number
    return [_line(name(), number(figure)) for name, figure in figures if figure is not None]


def _levels(counted: list[Result]) -> list[Node]:
    lines, number = [], language.formats.number
    games = Counter([each.origin for each in counted])
    wins = Counter([each.origin for each in counted if each.moves])
    for origin in Origin:
        if played := games[origin]:
            share = results.WON_OF_PLAYED(won=number(wins[origin]), played=number(played))
            lines.append(_line(labels.ORIGINS[origin](), share, **filled_to(wins[origin] / played)))
    return lines


def _line(name: str, figure: str, **more: object) -> Node:
    return "div", {"children": [("dt", {"text": name}), ("dd", {"text": figure})], **more}
