"""Solve: the cards of any game, entered on a table or as text, with their verdict."""

from game.assist.draft import RANK_KEYS, Draft
from game.assist.led_game import LedGame, lead_from
from game.assist.storage import save_draft
from game.deals.errors import DealError
from game.deals.files import decode
from game.deals.reader import MOST_BYTES, MOST_FILE_BYTES, read_text
from game.dialogs.base import Dialog, Leave, Reply
from game.dialogs.solve_table import draft_view, name_at, prompt_for
from game.play import help
from game.play.change import Change, Message, Task, announce
from game.play.game import Game
from game.rules.deck import DECK_SIZE
from game.rules.games import GAMES, read_rules
from game.share.links import not_ahead_of
from game.text import assist, coaching, labels, places
from game.text.language import sentences
from game.view.attributes import Node, View, button, present, shown_if
from game.view.pad import rank_buttons

ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}


class SolveDialog(Dialog):
    most_file_bytes = MOST_FILE_BYTES

    def begin(self) -> None:
        self.game_name = self._draft.rules.name
        self._index = self._draft.next_to_enter()  # of the place that the pad fills
        self._text = ""
        self._is_refused = False  # then the draft's verdict would pass for that of the text
        self._replaced: Draft | None = None  # by text or by Clear, for Undo
        self._search()

    @property
    def _draft(self) -> Draft:
        return self.session.drafts.draft

    def _search(self) -> None:
        game = self._draft.game
        self.task = Task(game.solver.search(game.start)) if game else None

    def view(self) -> View:
        draft, game = self._draft, None if self._is_refused else self._draft.game
        own_rules = self.session.settings.rules(self.game_name).text
        options: list[Node] = [
            ("option", {"value": text, "text": labels.rules_name(read_rules(self.game_name, text))})
            for text in dict.fromkeys((*draft.rules.presets, own_rules, draft.rules.text))
        ]
        unknown = button("rank", "", {"text": "?", "aria-label": places.UNKNOWN_CARD()})
        lead = assist.GO_ON(len(draft.followed)) if draft.followed else assist.LEAD()
        is_entering = self._index is not None
        return {
            **self.game_choice(),
            **draft_view(draft, self._index),
            "solve-rules": {"children": options, "value": draft.rules.text},
            "solve-cards": {"data-suitless": present(not draft.has_suits)},
            "solve-ranks": {"children": [*rank_buttons(draft, self._index), unknown]},
            "solve-pad": shown_if(is_entering),
            "solve-show": shown_if(not is_entering and game and game.solver.verdict(game.start)),
            "solve-lead": shown_if(draft.can_be_led) | {"text": lead},
            "solve-play": shown_if(game),
            "solve-clear": shown_if(any(draft.cards)),
            "solve-undo": shown_if(self._replaced),
            "solve-text": {"value": self._text},
        }

    def standing_text(self) -> str:
        draft, index = self._draft, self._index
        if index is None:
            return _verdict(draft.game) if draft.game and not self._is_refused else ""
        if draft.can_be_led and index == draft.next_to_enter() == 0:
            return assist.ENOUGH_TO_START()
        advice = "" if any(draft.cards) else assist.FROM_THE_START()
        return sentences(advice, prompt_for(draft, index))

    def choose(self, name: str, value: str) -> Reply:
        if name == "text":
            self._text, self._is_refused = value, False
            return self._read(value) if value.strip() else announce()
        rules = GAMES[value] if name == "game" else read_rules(self.game_name, value)
        self._draft.choose_rules(rules)
        return self._edited()

    def read_file(self, data: bytes) -> Reply:
        text = decode(data)
        self._text = text[:MOST_BYTES]
        return self._read(text)

    def _read(self, text: str) -> Change:
        try:
            reading = read_text(text, self._draft.rules, self.session.today)
        except DealError as error:
            self._is_refused = True
            return announce(str(error))
        draft = Draft(reading.rules)
        draft.cards, draft.has_suits = [*reading.cards], reading.has_suits
        draft.source = reading.deal if reading.deal and reading.deal.number else None
        # Text is read at every letter, and Undo goes back to before the first.
        self._replaced = self._replaced or (self._draft if any(self._draft.cards) else None)
        self.session.drafts.draft = draft
        return self._edited().with_news(reading.note)

    def key(self, key: str) -> Reply | None:
        if key in ARROWS:
            self._index = 0 if self._index is None else (self._index + ARROWS[key]) % DECK_SIZE
            self.focus = f"solve-place-{self._index}"
            return announce()
        if key == "1":  # half of "10", which must not pick "1 pass" from the rules
            return Change()
        if key == "Backspace":
            return self._take_back()
        is_ours = self._index is not None and key.upper() in (*RANK_KEYS, "?")
        return self._enter(RANK_KEYS.get(key.upper())) if is_ours else None

    def press(self, action: str, value: str) -> Reply:
        session, draft, game = self.session, self._draft, self._draft.game
        if action == "place":
            self._index = None if game and self._index == int(value) else int(value)
            return announce()
        if action == "rank":
            return self._enter(int(value) if value else None)
        if action == "clear":
            self._replaced, session.drafts.draft = draft, Draft(draft.rules)
            self._text, self.focus = "", "solve-undo"
            return self._edited(spoken=assist.CLEARED())
        if action == "undo":
            self._replaced, session.drafts.draft = None, self._replaced or draft
            self._text, self.focus = "", "solve-answer"
            return self._edited(spoken=assist.BROUGHT_BACK())
        if action == "play" and game:
            return Leave(session.open_deal(game.rules, not_ahead_of(session.today, game.deal)))
        if action == "show" and game:
            return Leave(help.show_best_line(session.table, game, has_suits=draft.has_suits))
        if action == "lead":
            return Leave(session.table.show(lead_from(draft)))
        return Change()

    def _enter(self, rank: int | None) -> Change:
        draft, index = self._draft, self._index
        if index is None:
            return announce()
        if rank and not draft.choices(index, rank):
            return announce(assist.USED_UP())
        draft.enter(index, rank)
        self._text, self._replaced = "", None
        if draft.game:
            self.focus = "solve-answer"  # the pad goes away
        return self._edited(after=index, spoken=name_at(draft, index))

    def _take_back(self) -> Change:
        """Empties the chosen place or, if that is empty, the one before it."""
        draft, order = self._draft, self._draft.order
        index = order[-1] if self._index is None else self._index
        if not draft.cards[index]:
            index = order[max(0, order.index(index) - 1)]
        self._index = index
        change = self._enter(None)
        self._index = index
        return change

    def _edited(self, *, after: int | None = None, spoken: str = "") -> Change:
        draft, table, self._is_refused = self._draft, self.session.table, False
        self._index, self.game_name = draft.next_to_enter(after), draft.rules.name
        save_draft(self.session.store, draft)
        self._search()
        # Advice that rests on the old cards must not stay on the table.
        change = table.show(None) if isinstance(table.replay, LedGame) else Change()
        return change._replace(message=Message(spoken=spoken))


def _verdict(game: Game) -> str:
    verdicts = {True: assist.WINNABLE, False: assist.NOT_WINNABLE, None: coaching.CHECKING}
    verdict = verdicts[game.solver.verdict(game.start)]
    return sentences(
        assist.THIS_DEAL(number=game.deal.number) if game.deal.number else "",
        verdict(game=labels.title(game.rules), rules=labels.rules_name(game.rules)),
    )
