"""Solve: the cards of any game, entered on a table or as text, and the best line to a goal."""

from collections.abc import Iterator

from game.assist.draft import Cell, Draft, draft_of, empty_draft
from game.assist.led_game import LedGame
from game.assist.plans import Plan, goal_named, plans, result_text
from game.deals.deal import Origin
from game.deals.errors import DealError
from game.deals.files import decode
from game.deals.reader import MOST_BYTES, MOST_FILE_BYTES, read_text
from game.dialogs import solve_table
from game.dialogs.base import Dialog, Leave, Reply
from game.dialogs.solve_table import cell_id, cells_of, name_at, prompt_for
from game.play.change import Change, Message, Task, announce
from game.rules.games import read_rules
from game.rules.goal import CLEAR
from game.share.links import not_ahead_of
from game.text import assist, coaching, labels
from game.text.language import sentences
from game.view.attributes import View, button, shown_if
from game.view.solution import RANK_KEYS, rank_buttons

ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}
KEYS = {"?": "unknown", "-": "gone", "Backspace": "undo"}  # and the button that each presses


class SolveDialog(Dialog):
    most_file_bytes = MOST_FILE_BYTES

    def begin(self) -> None:
        self._earlier: list[tuple[Draft, Cell | None]] = []  # for Undo
        self._pasted: Draft | None = None
        self._show(self.session.drafts.load(self.session.table.shown.rules.name))

    def _show(self, draft: Draft, cell: Cell | None = None, text: str = "") -> None:
        """`cell` is the one that the pad fills. By default it is the first that is unknown."""
        self.draft, self.game_name, self._text = draft, draft.rules.name, text
        self._cell = cell or _next_unknown(draft)
        self._is_refused = False  # then the draft's answer would pass for that of the text
        self._plan: Plan | None = None
        self.task = Task(self._search()) if draft.deal else None

    def _search(self) -> Iterator[Change | None]:
        for plan in plans(self.draft.rules, self.draft.start, self.draft.goal):
            self._plan = plan or self._plan
            yield plan and Change()

    def view(self) -> View:
        draft, cell, plan = self.draft, self._cell, self._plan
        is_ready = draft.is_ready and not self._is_refused
        is_answered = is_ready and not cell
        moves = draft.history().cursor
        own_rules = self.session.settings.rules(self.game_name)
        gone = assist.END if cell and cell.part != "tableau" else assist.GONE
        keys = [*rank_buttons(draft.ranks_for(cell)), button("gone", "", {"text": gone()})]
        return {
            **self.game_choice(),
            **solve_table.draft_view(draft, cell),
            "solve-rules": {
                "children": solve_table.rules_options(draft.rules, own_rules),
                "value": draft.rules.text,
            },
            "solve-goal": shown_if(is_ready)
            | {"children": solve_table.goal_options(draft.rules), "value": draft.goal.name},
            "solve-lead": shown_if(is_ready and (moves or not draft.deal))
            | {"text": assist.GO_ON(moves) if moves else assist.LEAD()},
            "solve-ranks": {"children": keys},
            "solve-pad": shown_if(cell),
            "solve-show": shown_if(is_answered and plan and plan.line),
            "solve-stop": shown_if(is_answered and plan and plan.status == "searching"),
            "solve-play": shown_if(is_answered),
            "solve-unknown": shown_if(cell),
            "solve-undo": shown_if(self._earlier),
            "solve-clear": shown_if(draft.cards != empty_draft(draft.rules).cards),
            "solve-text": {"value": self._text},
        }

    def standing_text(self) -> str:
        draft, cell = self.draft, self._cell
        if self._is_refused:
            return ""
        if draft.problem or not cell:
            return draft.problem or self._answer()
        fresh, known = empty_draft(draft.rules), {at for at, card in draft.cards.items() if card}
        if known == set(draft.needed) and cell == _next_unknown(draft):
            is_played, is_drawn = (draft.held(it) != fresh.held(it) for it in ("tableau", "stock"))
            return (
                assist.SET_STOCK_SIZE if is_played and not is_drawn else assist.ENOUGH_TO_START
            )()
        opening = assist.AS_IT_STANDS() if draft.cards == fresh.cards else ""
        return sentences(opening, prompt_for(draft, cell))

    def _answer(self) -> str:
        draft, plan, rules = self.draft, self._plan, self.draft.rules
        number = draft.source and draft.source.number
        which = assist.THIS_DEAL(number=number) if number else ""
        if not plan:
            return sentences(which, coaching.CHECKING())
        end = rules.play_all(draft.start, plan.line)
        result = result_text(rules, draft.start, draft.goal, end, plan.status)
        if draft.goal != CLEAR:
            return sentences(which, result)
        verdict = assist.NOT_WINNABLE if end.cards_left else assist.WINNABLE
        names = {"game": labels.title(rules), "rules": labels.rules_name(rules)}
        return sentences(which, verdict(**names), result if end.cards_left else "")

    def choose(self, name: str, value: str) -> Reply:
        draft = self.draft
        if name == "text":
            self._text, self._is_refused = value, False
            return self._read(value) if value.strip() else announce()
        if name == "game":
            self._earlier = []
            self._show(self.session.drafts.load(value))
            return announce()
        if name == "goal":
            return self._edit(draft._replace(goal=goal_named(value)), self._cell, self._text)
        if name == "rules":
            return self._edit(draft.under(read_rules(self.game_name, value)), None, self._text)
        return self.press("stock-size", value)

    def read_file(self, data: bytes) -> Reply:
        return self._read(decode(data))

    def _read(self, text: str) -> Change:
        try:
            reading = read_text(text, self.draft.rules, self.session.today)
        except DealError as error:
            self._text, self._is_refused = text[:MOST_BYTES], True
            return announce(str(error))
        deal = reading.deal
        is_puzzle = deal and deal.origin is Origin.PUZZLE
        draft = draft_of(reading.rules, reading.start, reading.unknown)._replace(
            goal=goal_named(deal.goal.name) if deal and is_puzzle else CLEAR,
            has_suits=reading.has_suits,
            source=deal if deal and (deal.number or is_puzzle) else None,
        )
        if reading.rules.name != self.game_name:
            self._show(self.session.drafts.load(reading.rules.name))
        # Text is read at every letter, and Undo goes back to before the first.
        if self.draft is self._pasted:
            self.draft, self._cell = self._earlier.pop()
        self._pasted = draft
        return self._edit(draft, text=text).with_news(reading.note)

    def key(self, key: str) -> Reply | None:
        if key in ARROWS:
            cells = cells_of(self.draft)
            index = cells.index(self._cell) + ARROWS[key] if self._cell else 0
            self._cell = cells[index % len(cells)]
            self.focus = cell_id(self._cell)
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
                pressed = cells_of(draft)[int(value)]
                self._cell = None if draft.deal and pressed == cell else pressed
                self._is_refused = False
            case "stock-size":
                return self._edit(draft.with_stock_size(int(value)))
            case "clear":
                self.focus = "solve-undo"
                return self._edit(empty_draft(draft.rules), spoken=assist.CLEARED())
            case "undo" if self._earlier:
                self.focus = None if self._earlier[1:] else "solve-answer"  # the button goes away
                return self._store(*self._earlier.pop(), spoken=assist.UNDONE())
            case "stop" if plan:
                self.task, self._plan, self.focus = None, _stopped(plan), "solve-answer"
            case "play" if deal := draft.deal:
                return Leave(session.open_deal(draft.rules, not_ahead_of(session.today, deal)))
            case "show" if plan:
                led_game = LedGame(draft._replace(followed=()), _stopped(plan))
                return Leave(session.table.show(led_game)._replace(is_help=True))
            case "lead":
                return Leave(session.table.show(LedGame(draft)))
        return announce()

    def _enter(self, cell: Cell, draft: Draft) -> Change:
        following = _cell_after(self.draft, draft, cell)
        if not following:
            self.focus = "solve-answer"  # the pad goes away
        return self._edit(draft, following, spoken=name_at(draft, cell))

    def _edit(
        self, draft: Draft, cell: Cell | None = None, text: str = "", spoken: str = ""
    ) -> Change:
        self._earlier.append((self.draft, self._cell))
        return self._store(draft, cell, text, spoken)

    def _store(self, draft: Draft, cell: Cell | None, text: str = "", spoken: str = "") -> Change:
        table = self.session.table
        self._show(draft, cell, text)
        self.session.drafts.save(draft)
        # Advice that rests on the old cards must not stay on the table.
        change = table.show(None) if isinstance(table.replay, LedGame) else Change()
        return change._replace(message=Message(spoken=spoken))


def _stopped(plan: Plan) -> Plan:
    return plan._replace(status="unproven") if plan.status == "searching" else plan


def _next_unknown(draft: Draft, after: Cell | None = None) -> Cell | None:
    """Needed cards come first, and among those the ones that follow `after`."""
    needed = draft.needed
    order = list(dict.fromkeys([*needed, *cells_of(draft)]))
    first = order.index(after) + 1 if after in order else 0
    unknown = [at for at in order[first:] + order[:first] if draft.cards.get(at, True) is None]
    return min(unknown, key=lambda at: at not in needed, default=None)


def _cell_after(before: Draft, draft: Draft, cell: Cell) -> Cell | None:
    """Where the pad goes after an edit of `cell`."""
    following = None
    if cell.part != "tableau" and cell not in before.cards and cell in draft.cards:
        following = Cell(cell.part, cell.number + 1)  # a pile that has grown may grow further
    elif cell.part == "stock" and cell not in draft.cards and not draft.held("waste"):
        following = Cell("waste", 0)
    return following if following in cells_of(draft) else _next_unknown(draft, cell)
