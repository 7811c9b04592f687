"""Each game's draft and the led game, kept across reloads. They are in no backup."""

from game.assist import LEADING
from game.assist.draft import Cell, Draft, draft_of, empty_draft
from game.assist.led_game import LedGame
from game.assist.plans import Plan, goal_named
from game.deals.deal import Origin, numbered_deal
from game.play.replay import Replay
from game.records import fields
from game.records.fields import Record, optional, required
from game.records.store import Store
from game.rules import CARDS, CLEAR, DECK_SIZE, GAMES, GOAL_NAMES, Rules
from game.rules.notation import GONE, position_text
from game.text import assist

DRAFT = "draft:"  # and the game's name
SHARED_DRAFT = "draft:solve"  # version 2 had one draft for both games


class Drafts:
    def __init__(self, store: Store, rules: Rules) -> None:
        self._store = store
        self._first_rules = GAMES | {rules.name: rules}  # of a draft that was never stored
        self._leading: Record | None = None  # as this tab last wrote or resumed it

    def load(self, game: str) -> Draft:
        for key in (DRAFT + game, SHARED_DRAFT):
            if (draft := self._store.read(key, _parse_draft)) and draft.rules.name == game:
                return draft
        return empty_draft(self._first_rules[game])

    def save(self, draft: Draft) -> None:
        self._store.write(DRAFT + draft.rules.name, _draft_record(draft))

    def follow(self, replay: Replay | None) -> None:
        """Saves a led game's progress, since a phone may drop this tab behind the other app."""
        record = _led_game_record(replay) if isinstance(replay, LedGame) else None
        if record == self._leading:
            return
        self._leading = record
        if record and isinstance(replay, LedGame):
            self.save(replay.draft)
            self._store.write(LEADING, record)
        else:
            self._store.remove(LEADING)

    def resume(self) -> Replay | None:
        led_game = self._store.read(LEADING, _parse_led_game)
        self._leading = _led_game_record(led_game) if led_game else None
        return led_game


def _draft_record(draft: Draft) -> Record:
    source, start = draft.source, draft.start
    words = position_text(start, draft.unlisted).split()
    return {
        **fields.rules_fields(draft.rules),
        "cards": " ".join(word for word in words if not word.endswith(":")),
        "waste": len(start.waste),
        "goal": draft.goal.name,
        "suits": draft.has_suits,
        "deal": source and source.number,
        "day": source and source.day and source.day.isoformat(),
        "moves": " ".join(draft.followed),
        "retry": draft.is_retry,
    }


def _parse_draft(record: Record) -> Draft:
    rules, codes = fields.parse_rules(record), required(record, "cards", str).split()
    slots, piles = codes[: rules.layout.size], codes[rules.layout.size :]
    waste = required({"waste": rules.start_waste_size} | record, "waste", int)
    cards = {
        Cell(part, number): CARDS.get(code)
        for part, listed in (("tableau", slots), ("waste", piles[:waste]), ("stock", piles[waste:]))
        for number, code in enumerate(listed)
        if code != GONE or part != "tableau"
    }
    known, goal = [*filter(None, cards.values())], optional(record, "goal", str) or CLEAR.name
    if len(slots) < rules.layout.size or len(cards) > DECK_SIZE or len({*known}) < len(known):
        raise ValueError("cards")
    if goal not in GOAL_NAMES:
        raise ValueError("goal")
    number, day = optional(record, "deal", int), fields.optional_day(record)
    source = numbered_deal(number, Origin.DAILY if day else Origin.CHOSEN, day) if number else None
    if source and draft_of(rules, source.start(rules)).cards != cards:
        source = None
    return Draft(
        rules,
        cards,
        goal_named(goal),
        has_suits=fields.flag(record, "suits"),
        source=source,
        followed=tuple(required(record, "moves", str).split()),
        is_retry=fields.flag(record, "retry"),
    )


def _led_game_record(led_game: LedGame) -> Record:
    """A plan is stored whole, because another search could give another line."""
    record = _draft_record(led_game.draft)
    if led_game.plan:
        line, cursor = led_game.history.line
        record |= {"line": line, "cursor": cursor, "status": led_game.plan.status}
    return record


def _parse_led_game(record: Record) -> LedGame:
    draft, status = _parse_draft(record), optional(record, "status", str)
    if not draft.is_ready or status not in (None, *assist.STATUSES):
        raise ValueError("led game")
    if status is None:
        return LedGame(draft)
    history = draft.history()
    first = history.cursor
    history.play_texts(required(record, "line", str).split()[first:])
    led_game = LedGame(draft, Plan(history.moves[first:], status))
    if (cursor := required(record, "cursor", int)) in led_game.stops:
        led_game.go_to(cursor)
    return led_game
