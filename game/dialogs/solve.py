"""Solve: the cards of any game, entered on a table or as text, and the best line to a goal."""

from collections.abc import Iterator

from game.assist.attempt import Attempt, Cell
from game.assist.draft import Draft, empty_draft
from game.assist.led_game import LedGame
from game.assist.orders import ROWS, STOCK, Turned
from game.assist.pasted import Pasted, read_pasted
from game.assist.plans import deal_to_play
from game.assist.strategies import Plan
from game.deals.inputs import DealError, decode
from game.deals.reader import MOST_BYTES, MOST_FILE_BYTES
from game.dialogs import solve_options, solve_table
from game.dialogs.base import Dialog, Leave, Reply
from game.play.change import Change, Message, Task, announce
from game.rules import OPEN_GOALS, read_rules
from game.share.links import not_ahead_of
from game.text import assist, coaching
from game.text.language import sentences
from game.view.attributes import View, button, shown_if, true_or_false
from game.view.replay import RANK_KEYS, rank_buttons

ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}
KEYS = {"?": "unknown", "-": "gone", "Backspace": "undo"}  # and the button that each presses


class SolveDialog(Dialog):
    most_file_bytes = MOST_FILE_BYTES

    def begin(self) -> None:
        self._open(self.session.drafts.game_in_hand() or self.session.table.shown.rules.name)

    def _open(self, game: str) -> None:
        drafts = self.session.drafts
        replaced = drafts.load_replaced(game)
        self._undo_stack: list[tuple[Draft, Cell | None]] = [(replaced, None)] if replaced else []
        self._pasted: Pasted | None = None  # what the text gave, while those cards are on show
        self._before_text: int | None = None  # the Undo stack's index of the draft it replaced
        self._show(drafts.load(game))

    def _show(self, draft: Draft, cell: Cell | None = None) -> None:
        """Shows a draft. The pad fills `cell`, or else the first card that is unknown."""
        self.draft, self.game_name = draft, draft.rules.name
        self._cell = cell or solve_table.next_unknown(draft)
        if not (self._pasted and self._pasted.is_shown_in(draft)):
            self._text, self._pasted, self._before_text = "", None, None
        self._is_refused = False  # the text was refused, so the old draft's answer is hidden
        self._plan: Plan | None = None
        self.task = Task(self._search()) if draft.deal else None

    def _search(self) -> Iterator[Change | None]:
        for plan in self.draft.strategy.plans(self.draft.start):
            self._plan = plan or self._plan
            yield plan and Change()

    def view(self) -> View:
        draft, cell, plan = self.draft, self._cell, self._plan
        is_ready = draft.is_ready and not self._is_refused
        is_answered, moves = is_ready and not cell, draft.moves_made
        can_lead = is_ready and (not draft.deal or (moves and not draft.attempt.is_over))
        is_begun = not draft.is_empty
        own_rules = self.session.settings.rules(self.game_name)
        gone = assist.END if cell and cell.part != "tableau" else assist.GONE
        keys = [*rank_buttons(draft.ranks_for(cell)), button("gone", "", {"text": gone()})]
        return {
            **self.game_choice(),
            **solve_table.draft_view(draft, cell),
            **self._order_view(),
            "solve-rules": {
                "children": solve_options.rules_options(draft.rules, own_rules),
                "value": draft.rules.text,
            },
            "solve-goal": shown_if(is_answered or can_lead)
            | {"children": solve_options.goal_options(draft.rules), "value": draft.goal.name},
            "solve-lead": shown_if(can_lead)
            | {"text": assist.GO_ON(moves) if moves else assist.LEAD()},
            "solve-ranks": {"children": keys},
            "solve-pad": shown_if(cell),
            "solve-show": shown_if(is_answered and plan and plan.line)
            | {"class": None if can_lead else "primary"},
            "solve-stop": shown_if(is_answered and plan and plan.status == "searching"),
            "solve-play": shown_if(is_answered and deal_to_play(draft, plan)),
            "solve-unknown": shown_if(cell and is_begun),
            "solve-undo": shown_if(self._undo_stack),
            "solve-clear": shown_if(is_begun),
            "solve-text": {"value": self._text},
        }

    def _order_view(self) -> View:
        orders = self._pasted.orders if self._pasted else {}
        turned = self._pasted.turned_in(self.draft) if self._pasted else Turned()
        view = {"solve-orders": shown_if(len(orders) > 1)}
        for name in (ROWS, STOCK):
            pressed = {"aria-pressed": true_or_false(name in turned)}
            view[f"solve-turn-{name}"] = shown_if(Turned({name}) in orders) | pressed
        return view

    def standing_text(self) -> str:
        if self._is_refused:
            return ""
        draft, cell = self.draft, self._cell
        return draft.problem or (solve_table.prompt_for(draft, cell) if cell else self._answer())

    def _answer(self) -> str:
        draft, plan, rules = self.draft, self._plan, self.draft.rules
        number = draft.source and draft.source.number
        which = assist.THIS_DEAL(number=number) if number else ""
        if not plan:
            return sentences(which, coaching.CHECKING())
        end = rules.play_all(draft.start, plan.line)
        return sentences(which, draft.strategy.answer(draft.start, end, plan.status))

    def choose(self, name: str, value: str) -> Reply:
        draft = self.draft
        if name == "text":
            return self._read(value)
        if name == "game":
            self.session.drafts.make_latest(value)
            self._open(value)
            return announce()
        if name == "goal":
            return self._edit(draft.with_goal(OPEN_GOALS[value]), self._cell)
        if name == "rules":
            self._before_text = None  # further typing must not take this choice back
            return self._edit(draft.with_rules(read_rules(self.game_name, value)))
        return self.press("stock-size", value)

    def read_file(self, data: bytes) -> Reply:
        return self._read(decode(data))

    def _read(self, text: str) -> Change:
        """Shows the cards of typed text. If it has none, the draft from before the text comes back.

        Each keystroke starts afresh from that draft, so all of them are one Undo step.
        """
        self._take_back_text()
        change, is_refused = announce(), False
        try:
            if text.strip():
                change = self._apply_text(text)
        except DealError as error:
            change, is_refused = announce(str(error)), True
        self._text, self._is_refused = text[:MOST_BYTES], is_refused
        return change

    def _take_back_text(self) -> None:
        index, self._pasted = self._before_text, None
        if index is not None:
            draft, cell = self._undo_stack[index]
            del self._undo_stack[index:]
            self._keep(draft, cell)

    def _apply_text(self, text: str) -> Change:
        pasted = read_pasted(text, self.draft.rules, self.session.today)
        if (game := pasted.draft.rules.name) != self.game_name:  # then that game's rules hold
            pasted = read_pasted(text, self.session.drafts.load(game).rules, self.session.today)
            self._open(game)
        self._pasted, self._before_text = pasted, len(self._undo_stack)
        return self._edit(pasted.draft).with_news(pasted.note)

    def key(self, key: str) -> Reply | None:
        if key in ARROWS:
            cells = solve_table.cells_of(self.draft)
            index = cells.index(self._cell) + ARROWS[key] if self._cell else 0
            self._cell = cells[index % len(cells)]
            self.focus = solve_table.cell_id(self._cell)
            return announce()
        if key == "1":  # half of "10", which must not pick "1 pass" from the rules
            return Change()
        if self._cell and key.upper() in RANK_KEYS:
            return self.press("rank", str(RANK_KEYS[key.upper()]))
        return self.press(KEYS[key], "") if key in KEYS else None

    def press(self, action: str, value: str) -> Reply:
        try:
            return self._press(action, value)
        except DealError as error:
            return announce(str(error))

    def _press(self, action: str, value: str) -> Reply:
        session, draft, cell, plan = self.session, self.draft, self._cell, self._plan
        match action:
            case "rank" if cell:
                return self._enter(cell, draft.enter(cell, int(value)).completed())
            case "unknown" if cell:
                return self._enter(cell, draft.enter(cell, None))
            case "gone" if cell:
                return self._enter(cell, draft.without(cell))
            case "cell":
                pressed = solve_table.cells_of(draft)[int(value)]
                self._cell = None if draft.deal and pressed == cell else pressed
                self._is_refused = False
            case "stock-size":
                return self._edit(draft.with_stock_size(int(value)))
            case "turn" if self._pasted:
                return self._edit(self._pasted.turn(draft, value))
            case "clear":
                self.focus = "solve-undo"
                return self._edit(empty_draft(draft.rules), spoken=assist.CLEARED())
            case "undo" if self._undo_stack:
                if len(self._undo_stack) == 1:  # the button goes away
                    self.focus = "solve-answer"
                earlier = self._undo_stack.pop()
                if self._before_text == len(self._undo_stack):  # it is the text that is undone
                    self._pasted = None
                return self._store(*earlier, spoken=assist.UNDONE())
            case "stop" if plan:
                self.task, self._plan, self.focus = None, plan.stopped(), "solve-answer"
            case "play" if deal := deal_to_play(draft, plan):
                deal = not_ahead_of(session.today, deal)
                return Leave(session.open_deal(draft.rules, deal, beat=draft.beat))
            case "show" if plan:
                led_game = LedGame(draft._replace(attempt=Attempt(), earlier=()), plan.stopped())
                return Leave(session.table.show(led_game)._replace(is_help=True))
            case "lead":
                return Leave(session.table.show(LedGame(draft)))
        return announce()

    def _enter(self, cell: Cell, draft: Draft) -> Change:
        following = solve_table.cell_after(self.draft, draft, cell)
        if not following:
            self.focus = "solve-answer"  # the pad goes away
        return self._edit(draft, following, spoken=solve_table.name_at(draft, cell))

    def _edit(self, draft: Draft, cell: Cell | None = None, spoken: str = "") -> Change:
        self._undo_stack.append((self.draft, self._cell))
        return self._store(draft, cell, spoken)

    def _store(self, draft: Draft, cell: Cell | None, spoken: str) -> Change:
        table = self.session.table
        self._keep(draft, cell)
        # Advice that rests on the old cards must not stay on the table.
        change = table.show(None) if isinstance(table.replay, LedGame) else Change()
        return change._replace(message=Message(spoken=spoken))

    def _keep(self, draft: Draft, cell: Cell | None) -> None:
        """Shows and saves the draft, with the last that the player entered, for a later Undo."""
        self._show(draft, cell)
        replaced = (earlier for earlier, _ in reversed(self._undo_stack) if earlier.is_own_work)
        self.session.drafts.save(draft, next(replaced, None))
