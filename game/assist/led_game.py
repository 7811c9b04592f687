"""Leads the player through a game in another app, and asks for each unknown card that turns up."""

from collections.abc import Generator
from contextlib import suppress

from game.assist.attempt import Attempt
from game.assist.draft import Draft
from game.assist.plans import advise_towards, may_hold_more
from game.assist.strategies import Plan
from game.coach.base import Advice
from game.deals.unknown import unknown_on_show
from game.play.change import Change, Task, Transition, Work, announce
from game.play.history import History
from game.play.replay import Solution
from game.rules import Move, Place, Position
from game.solve.tripeaks_runs import line_to_unknown
from game.text import assist, coaching
from game.text.language import sentences


class LedGame(Solution):
    """A game led by one move at a time while an unknown card can turn up, and then by a plan.

    When a try ends short of the goal and has revealed cards, it offers another from the start.
    """

    def __init__(self, draft: Draft, plan: Plan | None = None) -> None:
        self._load(draft, plan)

    @property
    def draft(self) -> Draft:
        """Its cards and all its progress: `LedGame(draft)` goes on from this very step."""
        if not self.plan:
            return self._draft
        first, texts = self.stops[0], self.history.texts
        attempt = self._draft.attempt._replace(
            plan=tuple(texts[first:]), status=self.plan.status, done=self.cursor - first
        )
        return self._draft._replace(attempt=attempt)

    def _load(self, draft: Draft, plan: Plan | None = None) -> None:
        """Replays the draft's moves, and decides what comes next: a question, advice or a plan."""
        known, history = draft.completed(), draft.history()
        plan = plan or _kept_plan(draft.attempt, history)
        self._set_line(history)
        self._strategy = draft.strategy
        self._draft = draft._replace(attempt=draft.attempt.up_to(history.cursor))
        self.unknown, self.possible_ranks = frozenset(known.unlisted), known.ranks_for(None)
        self.deal, self.has_suits = known.deal, known.has_suits
        self.asked = unknown_on_show(draft.rules, history.position, self.unknown)
        self.plan, self.has_whole_line = plan, plan is not None
        self._advice = None if plan or self.asked is not None else self._advise()
        self.is_running, self.is_winnable, self.task = False, None, None
        if plan:
            self._follow(plan)
            if (cursor := history.cursor + draft.attempt.done) in self.stops:
                self.history.go_to(cursor)
        elif self.asked is None and not self._advice:
            self.task = Task(self._search())

    def _advise(self) -> Advice | None:
        rules, position, goal = self._draft.rules, self.history.position, self._draft.goal
        if not (line := self._line_to_unknown(position)):
            return None
        # With the stock known, it pays most to learn the other cards.
        explores = self._strategy.explores_at_once or self._draft.earlier
        if self.unknown.intersection(position.stock) or not explores:
            return advise_towards(goal, rules, position, self.unknown)
        return Advice(line[0], assist.TOWARDS_UNKNOWN())

    def _line_to_unknown(self, position: Position) -> list[Move] | None:
        """Moves that turn up an unknown card. None if none matters, so that a plan is exact."""
        has_unknown = self.unknown.intersection((*position.tableau, *position.stock))
        if has_unknown and may_hold_more(self._draft.goal, position, self.unknown):
            return line_to_unknown(self._draft.rules, position, self.unknown)
        return None

    def _search(self) -> Work:
        """Finds the best line from here, and whether another try could do better."""
        strategy, goal = self._strategy, self._draft.goal
        start, position = self.history.positions[0], self.history.position
        plan, end = yield from self._best_from(position)
        if self._line_to_unknown(start):
            is_worth_retry = may_hold_more(goal, end, self.unknown)
            plan = plan._replace(status="unproven") if goal.kind.depends_on_order else plan
        else:
            _, best_end = yield from self._best_from(start)
            is_worth_retry = strategy.progress(start, end) < strategy.progress(start, best_end)
        if is_worth_retry:
            plan = strategy.before_retry(plan)
        self._load(self._draft, plan)
        return self._change(Transition.BACK, position)

    def _best_from(self, position: Position) -> Generator[None, None, tuple[Plan, Position]]:
        rules, best = self._draft.rules, Plan([], "proven")
        for plan in self._strategy.plans(position) if position.cards_left else ():
            best = plan or best
            yield None
        return best, rules.play_all(position, best.line)

    def _follow(self, plan: Plan) -> None:
        history, strategy = self.history.branch(self.history.cursor, plan.line), self._strategy
        start, end = history.positions[0], history.positions[-1]
        result = strategy.result(start, end, plan.status)
        if strategy.is_win(end):
            self._set_line(history, assist.ALL_KNOWN() if history.cursor else "")
        else:
            retry = assist.TRY_AGAIN() if plan.status == "retry" else ""
            self._set_line(history, result, sentences(result, retry))
        if not strategy.gives_verdict(end):
            self.is_winnable = None

    @property
    def marked(self) -> Move:
        if self.asked is not None:
            return (self.asked,)
        return self._advice.move if self._advice else super().marked

    def caption(self) -> str:
        if isinstance(self.asked, int):
            return assist.WHICH_SLOT(row=self._draft.rules.layout.spots[self.asked].row + 1)
        if self.asked:
            return assist.WHICH_DRAWN()
        if self._advice:
            return sentences(self.in_words(self._advice.move), self._advice.reason)
        return super().caption() if self.plan else coaching.CHECKING()

    def can_step(self, direction: int) -> bool:
        if direction < 0:
            return bool(self.history.cursor or self._draft.earlier)
        offers_retry = self.plan and self.plan.status == "retry"
        return bool(self._advice or self.history.next_move or offers_retry)

    def step(self, direction: int) -> Change:
        if not self.can_step(direction):
            return Change()
        if super().can_step(direction):  # within the plan
            return super().step(direction)
        if direction < 0:
            return self._take_back()
        return self._play(self._advice.move) if self._advice else self._restart()

    def go_to(self, cursor: int) -> Change:
        """Goes to a step of the plan. With no plan it restarts, as only Restart comes here."""
        if self.plan:
            return super().go_to(cursor)
        return self._restart().with_news(assist.RESTARTED()) if self.cursor else Change()

    def tap(self, place: Place) -> Change:
        """Plays the tapped card, for a player who made another move than the one advised."""
        if not self._advice:
            return super().tap(place) if self.plan else announce()
        if self.history.rules.is_legal(self.history.position, (place,)):
            return self._play((place,))
        return announce(assist.NO_SUCH_MOVE())  # the usual refusals could name a stand-in

    def press(self, action: str, value: str) -> Change:
        """Takes the rank that the player gives for the card that was asked about."""
        if self.asked is None:
            return Change()
        if int(value) not in self.possible_ranks:
            return announce(assist.ALL_FOUR_KNOWN())
        draft, stand_in = self._draft, self.history.position.card_at(self.asked)
        cell = next(cell for cell, card in draft.with_stand_ins.items() if card == stand_in)
        self._load(draft.answered(cell, int(value)))
        return self._change(Transition.BACK, self.history.position)

    def _play(self, move: Move) -> Change:
        before = self.history.position
        self.history.play(move)
        attempt = self._draft.attempt._replace(moves=tuple(self.history.texts))
        self._load(self._draft._replace(attempt=attempt))
        return self._change(Transition.FORWARD, before)._replace(move=move)

    def _take_back(self) -> Change:
        before = self.history.position
        self._load(self._draft.stepped_back())
        return self._change(Transition.BACK, before)

    def _restart(self) -> Change:
        before = self.history.position
        self._load(self.draft.restarted())
        return self._change(Transition.BACK, before)

    def _change(self, transition: Transition, before: Position) -> Change:
        return Change(self.announcement(), transition, before, is_help=bool(self.deal))


def _kept_plan(attempt: Attempt, history: History) -> Plan | None:
    """The attempt's plan, if it has one that can be played from where the history stands."""
    if attempt.status:
        with suppress(ValueError):
            onward = history.branch(history.cursor)
            onward.play_texts(attempt.plan)
            return Plan(onward.moves[history.cursor :], attempt.status)
    return None
