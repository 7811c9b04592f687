"""Each game's draft and the led game, kept across reloads. They are in no backup."""

from game.assist import LEADING
from game.assist.attempt import Answer, Attempt, Cell
from game.assist.draft import Draft, draft_of, empty_draft
from game.assist.led_game import LedGame
from game.play.game import Game
from game.play.replay import Replay
from game.records import fields
from game.records.fields import Record, optional, required
from game.records.saves import game_record, parse_game
from game.records.store import Store
from game.rules import CARDS, DECK_SIZE, GAMES, OPEN_GOALS, Rules
from game.rules.notation import GONE, position_text
from game.text import assist

DRAFT = "draft:"  # and the game's name
LATEST = "draft:latest"  # names the game that Solve was last used for


class Drafts:
    def __init__(self, store: Store, rules: Rules) -> None:
        self._store = store
        self._first_rules = GAMES | {rules.name: rules}  # of a draft that was never stored
        self._leading: Draft | None = None  # as this tab last wrote or resumed it

    def load(self, game: str) -> Draft:
        draft = self._store.read(DRAFT + game, _parse_draft)
        return draft if draft and draft.rules.name == game else empty_draft(self._first_rules[game])

    def load_replaced(self, game: str) -> Draft | None:
        """The draft that Undo brings back."""
        return self._store.read(DRAFT + game, _parse_replaced)

    def save(self, draft: Draft, replaced: Draft | None = None) -> None:
        record = _draft_record(draft) | {"replaced": replaced and _draft_record(replaced)}
        self._store.write(DRAFT + draft.rules.name, record)
        self.make_latest(draft.rules.name)

    def make_latest(self, game: str) -> None:
        self._store.write(LATEST, {"game": game})

    def game_in_hand(self) -> str | None:
        """The game that Solve was last used for, if it has cards."""
        rules = self._store.read(LATEST, fields.parse_rules)
        return rules.name if rules and not self.load(rules.name).is_empty else None

    def follow(self, replay: Replay | None) -> None:
        """Saves a led game's progress, since a phone may drop this tab behind the other app."""
        draft = replay.draft if isinstance(replay, LedGame) else None
        if draft == self._leading:
            return
        self._leading = draft
        if draft:
            self.save(draft)
            self._store.write(LEADING, _draft_record(draft))
        else:
            self._store.remove(LEADING)

    def resume(self) -> Replay | None:
        draft = self._store.read(LEADING, _parse_draft)
        self._leading = draft
        return LedGame(draft) if draft and draft.is_ready else None


def _draft_record(draft: Draft) -> Record:
    """The draft as it is stored. Its source is saved as an unplayed game, to get those checks."""
    start = draft.start
    words = position_text(start, draft.unlisted).split()
    return {
        **fields.rules_fields(draft.rules),
        "cards": " ".join(word for word in words if not word.endswith(":")),
        "waste": len(start.waste),
        "goal": draft.goal.name,
        "suits": draft.has_suits,
        "source": draft.source and game_record(Game("", draft.rules, draft.source), 0),
        "beat": draft.beat,
        "attempts": [_attempt_record(each) for each in (*draft.earlier, draft.attempt)],
    }


def _parse_draft(record: Record) -> Draft:
    rules, codes = fields.parse_rules(record), required(record, "cards", str).split()
    slots, piles = codes[: rules.layout.size], codes[rules.layout.size :]
    waste, goal = required(record, "waste", int), required(record, "goal", str)
    cards = {
        Cell(part, number): CARDS.get(code)
        for part, listed in (("tableau", slots), ("waste", piles[:waste]), ("stock", piles[waste:]))
        for number, code in enumerate(listed)
        if code != GONE or part != "tableau"
    }
    known = [*filter(None, cards.values())]
    if len(slots) < rules.layout.size or len(cards) > DECK_SIZE or len({*known}) < len(known):
        raise ValueError("cards")
    if goal not in OPEN_GOALS:
        raise ValueError("goal")
    saved = optional(record, "source", dict)
    source = parse_game("", saved).deal if saved else None
    if source and draft_of(rules, source.start(rules)).cards != cards:
        source = None
    *earlier, attempt = map(_parse_attempt, optional(record, "attempts", list) or [{}])
    return Draft(
        rules,
        cards,
        OPEN_GOALS[goal],
        has_suits=fields.flag(record, "suits"),
        source=source,
        beat=optional(record, "beat", int),
        attempt=attempt,
        earlier=tuple(earlier),
    )


def _parse_replaced(record: Record) -> Draft | None:
    replaced = optional(record, "replaced", dict)
    return _parse_draft(replaced) if replaced else None


def _attempt_record(attempt: Attempt) -> Record:
    return {
        "moves": " ".join(attempt.moves),
        "answers": " ".join(f"{step}:{part}:{number}" for step, (part, number) in attempt.answers),
        "plan": " ".join(attempt.plan),
        "status": attempt.status,
        "done": attempt.done,
    }


def _parse_attempt(record: object) -> Attempt:
    if not isinstance(record, dict) or record.get("status") not in (None, *assist.STATUSES):
        raise ValueError("attempt")
    moves, answers, plan = (
        tuple((optional(record, name, str) or "").split()) for name in ("moves", "answers", "plan")
    )
    done = optional(record, "done", int) or 0
    return Attempt(moves, tuple(map(_parse_answer, answers)), plan, record.get("status"), done)


def _parse_answer(text: str) -> Answer:
    step, part, number = text.split(":")
    return Answer(int(step), Cell(part, int(number)))
