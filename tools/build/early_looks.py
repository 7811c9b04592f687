"""How a table looks while Python loads: the real view of sample tables, written down.

static/boot/early/picture.js looks these up, and fills in their `{fields}`. A look has:

- `view`: the table at its start, but for the cards.
- `parts`: for each figure of a game, such as the stock's size, what changes with it. It is a list
  of steps, each good up to its number: `[[0, empty], [1, one card], [24, "{digits} cards"]]`.
  The last also holds beyond its number. Where two parts set one attribute, the later wins.
- `places`: a slot's or a pile's attributes in each situation that it can be in.
- `names`: what each place and row is called.
- `greetings`: steps by a friend's result, without the tip and with it.

So a counter that depends on one figure needs no change here or in the script.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial

from game.play.table import Table
from game.rules import DRAW, FOUNDATION, NEXT, STOCK, WASTE, Place, Rules
from game.rules.games import GAMES, variants
from game.session.greeting import greeting
from game.session.session import Session
from game.text import places
from game.text.cards import card_name
from game.text.language import language
from game.view.attributes import Attributes, View, differences, place_id
from game.view.cards import card_view, playable_mark
from game.view.counters import counters_view
from game.view.table import table_view
from tools.build.early_samples import DEAL, new_session, sample_table

BESIDE_THE_CARDS = (place_id(STOCK), "stock-count", place_id(FOUNDATION))
# What the script shows of the rest of the page. The win's figures and stones wait for Python.
ELSEWHERE = {
    "undo": ("aria-disabled",),
    "redo": ("aria-disabled",),
    "win": ("hidden",),
    "win-title": ("text",),
    "win-next": ("text", "data-command"),
}
LARGE = 1234  # long enough to tell plain digits from a number in the language's format

Steps = list[tuple[int, object]]


class Pieces:
    """Data that many tables share, each piece written once and named by its index."""

    def __init__(self) -> None:
        self._indexes: dict[str, int] = {}

    def index(self, piece: object) -> int:
        return self._indexes.setdefault(json.dumps(piece), len(self._indexes))

    def all(self) -> list[object]:
        return [json.loads(piece) for piece in self._indexes]


def looks() -> dict[str, object]:
    """Each set of rules' look, in the current language. They share most pieces, by index."""
    pieces, session = Pieces(), new_session()
    index = pieces.index
    tables = {
        f"{name} {rules.text}": {
            "view": [index(item) for item in _page(session, sample_table(rules)).items()],
            "parts": [index(part) for part in _parts(session, rules) if part[1]],
            "places": index(dict(_slots(rules)) | dict(_piles(rules))),
            "names": index(_names(rules)),
            "greetings": index([_greetings(rules, wants_tip) for wants_tip in (False, True)]),
        }
        for name in GAMES
        for rules in variants(name)
    }
    return {"pieces": pieces.all(), "tables": tables}


def _counters(table: Table) -> View:
    """All but the deal's label, which is the sample's own."""
    return {name: each for name, each in counters_view(table).items() if name != "deal-label"}


def _counters_and_stock(table: Table) -> View:
    cards = card_view(table)
    return _counters(table) | {name: cards[name] for name in BESIDE_THE_CARDS if name in cards}


def _page(session: Session, table: Table) -> View:
    """All that the script shows but the cards. It is too slow for figures with many values."""
    session.table = table
    whole = table_view(session)
    return _counters_and_stock(table) | {
        name: {key: whole[name][key] for key in keys}
        for name, keys in ELSEWHERE.items()
        if name in whole
    }


def _parts(session: Session, rules: Rules) -> Iterator[tuple[str, Steps]]:
    """Varies one figure at a time. The names are those of `figuresOf` in picture.js."""
    start, most = DEAL.start(rules), rules.layout.size
    table, page, reserve = partial(sample_table, rules), partial(_page, session), start.stock

    def at(view: Callable[[Table], View], **fields: object) -> View:
        return view(table(start._replace(**fields)))  # type: ignore[arg-type]

    sizes, resets = range(len(reserve) + 1), range((rules.most_resets or 0) + 1)
    runs = range(most + 1 if rules.has_runs else 0)
    yield "stock", steps_of({n: at(_counters_and_stock, stock=reserve[:n]) for n in sizes})
    yield "resets", steps_of({n: at(_counters, resets=n) for n in resets})
    yield "score", steps_of({n: at(_counters, score=n) for n in (LARGE, 2 * LARGE)})
    yield "run", steps_of({n: _counters(table(draws=most - n, run=n)) for n in runs})
    yield "moves", steps_of({n: page(table(draws=n)) for n in (0, 1, 2)})
    yield "undone", steps_of({n: page(table(undone=n)) for n in (0, 1)})

    # A game has the figures below only at times, so each is compared with a table without it.
    if rules.is_legal(start._replace(stock=(), waste=reserve), DRAW):
        resettable = {n: at(_counters_and_stock, stock=(), waste=reserve[:n]) for n in sizes[1:]}
        yield "recyclable", steps_of(resettable, at(_counters_and_stock, stock=()))
    challenged = {n: _counters(table(beat=n)) for n in (1, LARGE)}
    yield "beat", steps_of(challenged, _counters(table()))
    won, before = table(start._replace(tableau=(None,) * most), run=most), table(run=most)
    won.history.positions[0] = start
    cleared = differences(_counters(before), _counters(won))
    ending = differences(page(before), page(won))
    yield "cleared", [(0, cleared)] if cleared else []
    yield "won", [(0, {name: ending[name] for name in ending if name not in cleared})]


def steps_of(views: dict[int, View], *others: View) -> Steps:
    """The attributes that are not the same in all of these views, for each value of a figure."""
    every = [*others, *views.values()]
    varying: dict[str, dict[str, None]] = {}
    for view in every[1:]:
        for name, attributes in differences(every[0], view).items():
            varying.setdefault(name, {}).update(dict.fromkeys(attributes))

    def part(figure: int, view: View) -> View:
        return {
            name: {key: _with_field(view[name][key], figure) for key in keys if key in view[name]}
            for name, keys in varying.items()
            if keys and name in view
        }

    steps: Steps = [(figure, part(figure, view)) for figure, view in views.items() if varying]
    following = [view for _, view in steps[1:]] + [None]
    return [step for step, after in zip(steps, following, strict=False) if step[1] != after]


def _with_field(value: object, figure: int) -> object:
    """Puts `{digits}` or `{number}` where a text has this figure."""
    if not isinstance(value, str):
        return value
    fields = {language.formats.number(figure): "{number}", str(figure): "{digits}"}
    return re.sub(r"\d+(?:,\d{3})*", lambda found: fields.get(found[0], found[0]), value)


def _greetings(rules: Rules, wants_tip: bool) -> Steps:
    games = {beat: sample_table(rules, beat=beat).game for beat in (0, 1, LARGE)}
    return [
        (beat, _with_field(greeting(game, is_new=True, wants_tip=wants_tip).shown, beat or LARGE))
        for beat, game in games.items()
    ]


def _slots(rules: Rules) -> Iterator[tuple[str, Attributes]]:
    """A slot's situation is how many cards lie on it, and whether it or one of them is selected."""
    start, slot = DEAL.start(rules), rules.layout.rows[-2][0]
    first, second = rules.layout.children[slot]
    situations: dict[str, tuple[tuple[int, ...], int | None]] = {
        "empty": ((first, second, slot), None),
        "0": ((first, second), None),
        "0 selected": ((first, second), slot),
        "1": ((second,), None),
        "1 selected": ((second,), first),
        "2": ((), None),
        "2 selected": ((), first),
    }
    for situation, (gone, selected) in situations.items():
        tableau = tuple(None if at in gone else card for at, card in enumerate(start.tableau))
        table = sample_table(rules, start._replace(tableau=tableau))
        table.selected = selected
        names = map(card_name, start.cards_at((first, second)))
        fields = dict(zip(names, ("{first}", "{second}"), strict=True))
        yield f"slot {situation}", _place(table, slot, fields)


def _piles(rules: Rules) -> Iterator[tuple[str, Attributes]]:
    """A pile's situation is whether it has no card, one or more, and whether it is selected."""
    start = DEAL.start(rules)
    for pile in (each for each in (WASTE, NEXT) if each in rules.piles):
        for count in range(rules.start_waste_size, 3):
            cards = start.stock[:count]
            table = sample_table(rules, start._replace(stock=cards, waste=cards))
            yield f"{pile} {count or 'empty'}", _place(table, pile, {})
            if count and pile in rules.playable_piles:
                table.selected = pile
                yield f"{pile} {count} selected", _place(table, pile, {})


def _place(table: Table, place: Place, fields: dict[str, str]) -> Attributes:
    """The real view of a place, with fields where it names the sample's cards."""
    if card := table.history.position.card_at(place):
        name = places.at(table.rules, place, card_name(card))
        fields = {name: "{place}", card.code: "{code}", **fields}
    attributes = dict(card_view(table)[place_id(place)])
    for key, value in attributes.items():
        for text, field in fields.items():
            value = attributes[key] = (
                value.replace(text, field) if isinstance(value, str) else value
            )
    return attributes


def _names(rules: Rules) -> dict[str, object]:
    """A row's names are for when it is empty, and then by how many of its cards are face down."""
    named: list[Place] = [*rules.layout.slots, WASTE, NEXT]
    rows = []
    for number, slots in enumerate(rules.layout.rows, start=1):
        counts = range(len(slots) + 1 if rules.hides_covered_cards else 1)
        rows.append([places.row(number, 0, 0), *(places.row(number, 1, n) for n in counts)])
    return {
        "places": {str(place): places.at(rules, place, "{card}") for place in named},
        "rows": rows,
        "playable": playable_mark("{place}"),
    }
