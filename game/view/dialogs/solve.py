"""Solve: the cards of any game, entered on a table or as text, with their verdict."""

from game.deals.errors import DealError
from game.deals.files import decode
from game.deals.reader import MOST_BYTES, MOST_FILE_BYTES, read_text
from game.play import help
from game.play.change import Change, told
from game.play.draft import RANK_KEYS, Draft
from game.play.game import Game
from game.play.scouting import lead_from
from game.records.drafts import save_draft
from game.rules.games import GAMES, read_rules
from game.share.links import not_ahead_of
from game.text import coaching, labels, places, solving
from game.text.language import sentences
from game.view.attributes import Node, View, button, present, shown_if
from game.view.dialogs.base import Dialog, Leave, Reply
from game.view.draft import draft_view, name_at, prompt_for
from game.view.pad import rank_buttons
from game.visit.choosing import open_deal


class SolveDialog(Dialog):
    most_file_bytes = MOST_FILE_BYTES

    def begin(self) -> None:
        self._draft = self.session.draft
        self.game_name = self._draft.rules.name
        self._index = self._draft.next_to_enter()  # of the place that the pad fills
        self._text: str | None = None

    @property
    def awaits(self) -> Game | None:
        return self._draft.game

    @property
    def _can_scout(self) -> bool:
        draft = self._draft
        is_faced = all(draft.cards[index] for index in draft.face_up)
        return is_faced and None in draft.cards and draft.rules.start_waste_size > 0

    def view(self) -> View:
        draft, game = self._draft, self._draft.game
        offered = dict.fromkeys((*draft.rules.presets, self._own_rules, draft.rules.text))
        options: list[Node] = [
            ("option", {"value": text, "text": labels.rules_name(read_rules(self.game_name, text))})
            for text in offered
        ]
        unknown = button("rank", "", {"text": "?", "aria-label": places.UNKNOWN_CARD()})
        return {
            **self.game_choice(),
            **draft_view(draft, self._index),
            "solve-rules": {"children": options, "value": draft.rules.text},
            "solve-cards": {"data-suitless": present(not draft.has_suits)},
            "solve-ranks": {"children": [*rank_buttons(draft, self._index), unknown]},
            "solve-pad": shown_if(self._index is not None),
            "solve-show": shown_if(game and game.solver.verdict(game.start)),
            "solve-play": shown_if(game),
            "solve-lead": shown_if(self._can_scout),
            "solve-text": {} if self._text is None else {"value": self._text},
        }

    @property
    def _own_rules(self) -> str:
        return self.session.settings.rules(self.game_name).text

    def standing_text(self) -> str:
        draft, game = self._draft, self._draft.game
        if self._index is not None or not game:
            prompt = "" if self._index is None else prompt_for(draft, self._index)
            return sentences(prompt, solving.ENOUGH_TO_START() if self._can_scout else "")
        names = {"game": labels.title(game.rules), "rules": labels.rules_name(game.rules)}
        verdicts = {True: solving.WINNABLE, False: solving.NOT_WINNABLE, None: coaching.CHECKING}
        return verdicts[game.solver.verdict(game.start)](**names)

    def choose(self, name: str, value: str) -> Reply:
        if name == "text":
            self._text = value
            return self._read(value) if value.strip() else told()
        self._draft.rules = GAMES[value] if name == "game" else read_rules(self.game_name, value)
        return self._edited(self._draft.next_to_enter())

    def read_file(self, data: bytes) -> Reply:
        self._text = decode(data)
        change = self._read(self._text)
        self._text = self._text[:MOST_BYTES]
        return change

    def _read(self, text: str) -> Change:
        draft = self._draft
        try:
            reading = read_text(text, draft.rules, self.session.today)
        except DealError as error:
            return told(str(error))
        draft.rules, draft.cards, draft.has_suits = (
            reading.rules,
            [*reading.cards],
            reading.has_suits,
        )
        draft.source = reading.deal if reading.deal and reading.deal.number else None
        return self._edited(draft.next_to_enter()).with_news(reading.note)

    def key(self, key: str) -> Reply | None:
        is_ours = self._index is not None and key.upper() in (*RANK_KEYS, "?")
        return self._enter(RANK_KEYS.get(key.upper())) if is_ours else None

    def press(self, action: str, value: str) -> Reply:
        session, draft, game = self.session, self._draft, self._draft.game
        if action == "place":
            self._index = None if game and self._index == int(value) else int(value)
            return told()
        if action == "rank":
            return self._enter(int(value) if value else None)
        if action == "clear":
            self._draft = session.draft = Draft(draft.rules)
            self._text = ""
            return self._edited(self._draft.next_to_enter(), solving.CLEARED())
        if game and action == "play":
            return Leave(open_deal(session, game.rules, not_ahead_of(session.today, game.deal)))
        if game:
            return Leave(help.show_best_line(session.table, game, has_suits=draft.has_suits))
        return Leave(session.table.show(lead_from(draft)))

    def _enter(self, rank: int | None) -> Change:
        draft, index = self._draft, self._index
        if index is None:
            return told()
        if rank and not draft.choices(index, rank):
            return told(solving.USED_UP())
        draft.enter(index, rank)
        if draft.game:
            self.focus = "solve-title"  # the pad goes away
        return self._edited(draft.next_to_enter(index), name_at(draft, index))

    def _edited(self, index: int | None, spoken: str = "") -> Change:
        self._index, self.game_name, self._draft.followed = index, self._draft.rules.name, []
        save_draft(self.session.store, self._draft)
        return told(spoken=spoken)
