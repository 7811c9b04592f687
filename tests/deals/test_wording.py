"""Words around a deal are obeyed or refused. They never get the answer to another question."""

from datetime import date
from random import Random

import pytest

from game.deals.deal import LEVELS, Origin, numbered_deal
from game.deals.dealer import daily_deal
from game.deals.inputs import DealError
from game.deals.numbers import numbered_deck
from game.deals.puzzles import book_puzzle
from game.deals.reader import read_text
from game.rules.deck import deck_text
from game.rules.games import GAMES, read_rules, variants
from game.text import labels

TODAY = date(2026, 12, 25)
DECK = numbered_deck(617)
PLAIN = deck_text(DECK)
LINK = "https://example.org/cairn/?game=pyramid&deal=617"
THREE_PASS = "passes-3,points,strict,two-piles"
EVERY_VARIANT = [rules for game in GAMES for rules in variants(game)]


def read(text, game="tripeaks"):
    return read_text(text, GAMES[game], TODAY)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Pyramid deal 617 with passes-1", "pyramid passes-1"),
        ("TriPeaks deal 617 no-wrap", "tripeaks no-wrap"),
        ("Pyramid deal 617 (3 passes)", "pyramid passes-3"),
        ("Deal 617 · No wrap", "tripeaks no-wrap"),
        ("Pyramid 1 pass, game 617", "pyramid passes-1"),
        ("Pyramid deal 617 with three passes and two piles", "pyramid passes-3,two-piles"),
        ("Pyramid deal 617 — Strict", "pyramid strict"),
        ("Pyramid deal 617 · Hard · Strict", "pyramid strict"),
        ("Pyramid deal 617 points", "pyramid points"),
        ("Under strict rules I lost Pyramid deal 617", "pyramid strict"),
        ("Pyramid #617 under Microsoft's rules", "pyramid passes-3,points,strict,two-piles"),
        ("Please open deal 617 for me", "tripeaks classic"),
        ("Try deal 617. Open it when you can", "tripeaks classic"),
        ("My strict aunt won Pyramid deal 617 (500 points)", "pyramid classic"),
        ("I won 3 days in a row, last with game 617 after 2 undos", "tripeaks classic"),
        ("Deal 617 may be lost", "tripeaks classic"),
        ("Deal 617 · Daily, 25 Dec", "tripeaks classic"),
        ("Deal 617 · Daily, Dec 25", "tripeaks classic"),
        ("Deal 617 · Daily, 3 Sept", "tripeaks classic"),
        ("Pyramid deal 617 with 3 pass scoring", f"pyramid {THREE_PASS}"),
        ("Pyramid deal 617 · Three-pass scoring · Strict", f"pyramid {THREE_PASS}"),
        (f"{LINK} with 2 passes", "pyramid passes-2"),
        (f"{LINK}\n&rules=passes-1", "pyramid passes-1"),
        (f"> {LINK}&ru\r\n> les=strict", "pyramid strict"),
        (LINK.replace("pyra", "pyra\n"), "pyramid classic"),
        (f"{LINK}\nGood luck", "pyramid classic"),
        (f"Pyramid (passes-1)\n{PLAIN}", "pyramid passes-1"),
        (f"Pyramid (strict): {PLAIN}", "pyramid strict"),
        (f"My Pyramid game from Tuesday\n{PLAIN}", "pyramid classic"),
        (f"Pyramid {PLAIN}", "pyramid classic"),
        (f"Pyramid: {PLAIN}", "tripeaks classic"),
        (f'{{"rules": "open", "cards": "{PLAIN}"}}', "tripeaks open"),
        (f"Cairn Solitaire, Pyramid\n{PLAIN}\nTry it with 1 pass", "pyramid passes-1"),
    ],
    ids=lambda value: value[:45],
)
def test_words_that_are_obeyed(text, rules):
    reading = read(text)
    assert (repr(reading.rules), reading.cards) == (rules, DECK)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("I won TriPeaks 3 days in a row", "No cards found"),
        ("Daily puzzle, 25 Dec", "needs its whole date"),
        ("Deal 617 · Three-pass scoring", "not a set of TriPeaks rules"),
        ("Deal 617 · 3 house rules", "may change the rules"),
        ("deal 617 or 618", '"618" may be a deal number'),
        ("deal 617, or maybe 618 please", '"618" may be a deal number'),
        (f"{LINK} or 618", '"618" may be a deal number'),
        ("Pyramid deal 617 with 4 passes", '"passes" may change the rules'),
        ("Pyramid deal 617 under Vegas rules", '"Vegas rules" may change'),
        ("Pyramid deal 617 without two-piles", '"without two-piles" may change'),
        ("Pyramid #3, with 5 passes. (3 piles)", '"passes" may change the rules'),
        ("Deal 617 (please open it)", '"open" may change the rules'),
        ("Deal 617, not Pyramid", '"not Pyramid"'),
        ("Deal 617 with 3 passes", "not a set of TriPeaks rules"),
        ("Pyramid deal 617, 1 pass or 2 passes", '"2" may be|not a set of Pyramid rules'),
        (f"{LINK}&rules=strict with 1 pass", "has its own rules: strict"),
        (f"{LINK[:-1]}\n7", 'may go on with "7"'),
        (f"{LINK}&rules=passes-1,\nstrict", 'may go on with "strict"'),
        (f"Bottom row first\n{PLAIN}", '"Bottom" may change the order'),
        (f"Stock reversed\n{PLAIN}", '"reversed" may change the order'),
        (f"Right to left: {PLAIN}", '"Right to left" may change the order'),
        (f"Last card first\n{PLAIN}", '"Last card first" may change the order'),
    ],
    ids=lambda value: value[:45],
)
def test_words_that_are_refused_by_name(text, cause):
    with pytest.raises(DealError, match=cause):
        read(text)


def deals_on_the_table(game):
    """A deal with each kind of label. The small numbers also occur in the names of rules."""
    origins = (*LEVELS, Origin.CHOSEN)
    numbered = [numbered_deal(number, origin) for number in (1, 3, 617) for origin in origins]
    return [*numbered, daily_deal(game, TODAY), daily_deal(game, date(2026, 5, 3))]


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=repr)
@pytest.mark.parametrize("between", [" · ", " ", "\n"])
def test_every_deal_label_with_every_rules_label_is_read_back(rules, between):
    chosen_before = variants(rules.name)[-1]
    for deal in deals_on_the_table(rules.name):
        text = deal.label + between + labels.rules_name(rules)
        reading = read_text(text, chosen_before, TODAY)
        assert (reading.rules, reading.cards) == (rules, deal.cards), text


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=repr)
def test_a_label_that_does_not_say_which_deal_is_refused(rules):
    for deal in deals_on_the_table(rules.name):
        if deal.short_label != deal.label:
            with pytest.raises(DealError, match="whole date" if deal.day else "No cards found"):
                read(labels.dotted(deal.short_label, labels.house_rules(rules)), rules.name)


def test_a_preset_has_one_name_and_other_rules_are_listed():
    names = [labels.rules_name(read_rules(game, GAMES[game].presets[1])) for game in GAMES]
    assert names == ["Streak scoring", "Three-pass scoring"]
    custom = read_rules("pyramid", "passes-2,strict,two-piles")
    assert labels.rules_name(custom) == "2 passes · Strict · Two piles"


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_is_read_by_where_it_is_known_from(game):
    for name, words in zip(labels.PRESETS.values(), GAMES[game].presets, strict=True):
        reading = read_text(labels.dotted("Deal 617", name()), variants(game)[-1], TODAY)
        assert reading.rules == read_rules(game, words)


def test_a_daily_under_house_rules_is_its_cards_but_no_daily():
    reading = read("Pyramid daily 25 December 2026 with 1 pass")
    assert reading.cards == daily_deal("pyramid", TODAY).cards
    assert (reading.rules.text, reading.deal.day) == ("passes-1", None)


def test_a_puzzle_takes_only_its_own_rules():
    puzzles = ((number, book_puzzle("pyramid", number)[0]) for number in range(1, 301))
    number, rules = next(each for each in puzzles if each[1].words == {"passes-1"})
    assert read(f"Pyramid puzzle {number} · 1 pass").rules == rules
    with pytest.raises(DealError, match="its own rules: passes-1"):
        read(f"Pyramid puzzle {number} · 3 passes")


def groups(rules, deck):
    """The codes of the table's rows from the top, and then of the stock."""
    codes = [card.code for card in deck]
    return [*([codes[slot] for slot in row] for row in rules.layout.rows), codes[28:]]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("within", "between"), [(" ", ", "), (" ", "   "), (",", " "), ("", " "), (", ", " - ")]
)
def test_groups_on_one_line_count_as_rows(game, within, between):
    *rows, stock = [within.join(group) for group in groups(GAMES[game], DECK)]
    assert read(between.join([*rows, stock]), game).cards == DECK
    assert read(between.join([*rows[::-1], stock]), game).cards == DECK
    assert read(between.join(rows[::-1]) + f"\n{stock}", game).cards == DECK
    with pytest.raises(DealError, match="rows hold 24, "):
        read(between.join([stock, *rows]), game)


def test_spaces_that_mark_no_groups_are_harmless():
    assert read(PLAIN.replace(" TD", "  TD")).cards == DECK
    assert read("".join(f"{code:>4}" for code in PLAIN.replace("T", "10").split())).cards == DECK


@pytest.mark.parametrize("label", ["Stock: ", ""])
def test_the_bottom_row_and_the_whole_stock(label):
    reading = read(f"{deck_text(DECK[18:28])}\n{label}{deck_text(DECK[28:])}")
    assert reading.cards == (*[None] * 18, *DECK[18:])


PROSE = [
    *("I won it in 44 moves", "Good luck", "please open it for me", "3 days in a row", "par 38"),
    *("my aunt is strict about it", "I got 500 points", "as seen on 25 December 2026", "Any idea?"),
    *("what a game", "no luck after 2 tries", "the one from the train", "これは難しい"),
]
# Each of these changes the question in a way that the reader cannot obey.
SPOILERS = ["or {other}", "and deal {other}", "with 5 passes", "without wrapping", "3 house rules"]
ORDERS = ["bottom row first", "reversed", "last first", "right to left", "from the bottom up"]


def rules_in_words(rules, rng):
    spelled = rng.choice([rules.text, labels.rules_name(rules), labels.rules_name(rules).lower()])
    if rules.words.isdisjoint({"open", "points", "strict"}):
        return rng.choice(["{}", "with {}", "({})"]).format(spelled)
    return rng.choice(["({})", "under {} rules", "rules: {}"]).format(spelled)


def worded(rng):
    """A text, and the rules and cards that it means, or None if it can only be refused."""
    rules, number = rng.choice(EVERY_VARIANT), rng.choice([1, 2, 3, 13, rng.randrange(1, 99_999)])
    meant, cards = (rules, numbered_deck(number)), ""
    phrases = [rules.title, rules_in_words(rules, rng), *rng.sample(PROSE, rng.randrange(3))]
    form = rng.choice(["deal {}", "game {}", "#{}", "no. {}", "?deal={}", "cards", "cards"])
    if form == "cards":
        between = rng.choice(["\n", ", ", "  ", " "])
        cards = "\n" + between.join(map(" ".join, groups(*meant)))
    else:
        phrases.append(form.format(number))
    if rng.random() < 0.25:
        phrases.append(rng.choice(ORDERS if cards else SPOILERS).format(other=number + 1))
        meant = None
    rng.shuffle(phrases)
    return rng.choice([" ", ", ", ". ", " · ", "\n"]).join(phrases) + cards, meant


def test_words_around_a_deal_give_the_answer_that_they_mean_or_a_refusal():
    rng, answered = Random(1), 0
    for _ in range(3000):
        text, meant = worded(rng)
        try:
            reading = read(text, rng.choice([*GAMES]))
        except DealError:
            continue
        assert (reading.rules, reading.cards) == meant, text
        answered += 1
    assert answered > 1800
