"""Links, share texts, and a game's name with a number."""

from datetime import date

import pytest

from game.deals.dealer import daily_deal
from game.deals.inputs import DealError, read_house_rules
from game.deals.numbers import numbered_deck
from game.deals.puzzles import book_puzzle, daily_puzzle
from game.deals.reader import read_text
from game.rules.deck import deck_text
from game.rules.games import GAMES, read_rules, variants

TODAY = date(2026, 12, 25)
DECK = numbered_deck(617)
PLAIN, JOINED = deck_text(DECK), deck_text(DECK, "")
SITE = "https://example.org/cairn/"
CHOSEN = read_rules("tripeaks", "streaks")
RESULTS = [
    "",
    "Cairn Solitaire: {game} deal 617, 25 December 2026\nWon in 41 moves 🪨🪨🪨\n",
    "{game} 🪨\nIn 41 Zügen gewonnen · 1,200 points\n",
    "Cairn Solitaire, {game} 2026年12月25日\n41手でクリア 🪨🪨\n",
    "As 25/12/2026, 41 🪨\n617\n",
]


def read(text):
    return read_text(text, CHOSEN, TODAY)


@pytest.mark.parametrize("rules", [each for game in GAMES for each in variants(game)], ids=repr)
def test_whatever_is_shared_opens_the_same_game_rules_and_cards(rules):
    link, heading = f"{SITE}?game={rules.name}", f"Cairn Solitaire, {rules.title}"
    if rules.words:
        heading += f" ({rules.text})"
    words = f"&rules={rules.text}" if rules.words else ""
    shared = {
        f"{link}&deal=617{words}": 617,
        f"{link}&deal=617{words.replace(',', '%2C')}": 617,
        f"{link}&cards={JOINED}{words}": None,
        f"{heading}\nDeal 617": 617,
        f"{heading} Deal 617": 617,
        f"{heading}\r\n{PLAIN}": None,
    }
    for text, number in shared.items():
        for result in RESULTS:
            reading = read(result.format(game=rules.title) + text)
            assert (reading.rules, reading.deal.number, reading.cards) == (rules, number, DECK)


@pytest.mark.parametrize(
    "text",
    [
        f"{SITE}?game=pyramid&daily=2026-12-25",
        "?game=pyramid&daily=today&rules=strict",
        "Pyramid daily, 25 Dec 🪨\nWon in 41 moves\nCairn Solitaire, Pyramid\nDaily 2026-12-25",
        "Cairn Solitaire: Pyramid daily deal, 25 December 2026. Won in 41 moves, with help.",
        "Pyramid daily 2026-12-25",
    ],
)
def test_a_daily_keeps_its_day_and_is_classic(text):
    reading = read(text)
    assert (reading.rules, reading.deal) == (GAMES["pyramid"], daily_deal("pyramid", TODAY))


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Pyramid deal 617", "pyramid classic"),
        ("Pyramid #617", "pyramid classic"),
        ("pyramid (strict) 617", "pyramid strict"),
        ("Pyramid\n617", "pyramid classic"),
        ("Pyramid (hard)\nNo. 617", "pyramid classic"),
        ("TriPeaks 617", "tripeaks streaks"),
        ("Try Pyramid deal 617!", "pyramid classic"),
        ("Pyramid deal 617, 62 moves", "pyramid classic"),
        ("Try Pyramid #617!", "pyramid classic"),
        ("I won Pyramid deal 617 in 62 moves", "pyramid classic"),
        ("I lost at Pyramid 3 times.\nIs deal no. 617 a hard one?", "pyramid classic"),
        ("Pyramid deal 617 cannot be won under passes-1,strict rules.", "pyramid passes-1,strict"),
        ("Deal 617 of Pyramid (strict)", "pyramid strict"),
        (f"Cairn Solitaire, Pyramid\n{PLAIN}\nSent from my phone", "pyramid classic"),
        (f"{SITE}?game=pyramid&deal=617&beat=43", "pyramid classic"),
        ("game=pyramid&deal=617", "pyramid classic"),
        ("617", "tripeaks streaks"),
        (f"Pyramid:\n{PLAIN}", "tripeaks streaks"),
        ("?deal=617", "tripeaks classic"),
        ("?game=Pyramid&deal=617&rules=Strict,PASSES-1", "pyramid passes-1,strict"),
        (f"Try it ({SITE}?game=pyramid&deal=617)", "pyramid classic"),
        (f"{SITE}?deal=617&game=pyramid!", "pyramid classic"),
        (f"See {SITE}?game=pyramid&deal=617&rules=strict.", "pyramid strict"),
        (f"Can you win {SITE}?game=pyramid&cards={JOINED}?", "pyramid classic"),
        (f"[{SITE}?game=pyramid&deal=617]({SITE}?game=pyramid&deal=617)", "pyramid classic"),
        (f'<iframe src="{SITE}?game=pyramid&amp;deal=617&amp;embed=1">', "pyramid classic"),
        (f"{SITE}?game=pyramid&deal=617をどうぞ", "pyramid classic"),
        ("Cairn Solitaire: Pyramid deal 617. Won in 41 moves (par 38)", "pyramid classic"),
    ],
)  # fmt: skip
def test_the_game_and_rules_that_a_text_names(text, rules):
    reading = read(text)
    assert (repr(reading.rules), reading.cards) == (rules, DECK)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("617 618", "ambiguous"),
        ("Deal 617, 618", "ambiguous"),
        ("Cairn Solitaire, Pyramid\nDeal 617 618", "ambiguous"),
        ("?deal=1\n?deal=2", "several deals"),
        ("?deal=1&rules=open ?deal=1", "several deals"),
        ("da\u0131ly 31 February 2026", "not a date"),
        ("Is deal 1 harder than deal 2?", "several deals"),
        ("Deal 1 of Pyramid or TriPeaks", "both games"),
        ("Try Pyramid 617!", "like this: deal 617"),
        ("Pyramid deal 5 ?game=pyramid&deal=617", "several deals"),
        (f"From {SITE}?deal=1\n{PLAIN}", "several deals"),
        ("I won TriPeaks in 44 moves", "No cards found"),
        ("Pyramid 364\nB77T54", '"B"'),
        ("TriPeaks puzzle 301", "300"),
        ("?puzzle=x", "300"),
        ("?game=golf&deal=1", "tripeaks, pyramid"),
        ("?game=pyramid&deal=1&rules=open", "two-piles"),
        ("?game=pyramid&deal=1x", "2147483647"),
        ("?daily=2026-02-30", "not a date"),
        ("Cairn Solitaire: Pyramid your cards. Won in 41 moves, with help.", "No cards found"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(DealError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("Pyramid puzzle 12", book_puzzle("pyramid", 12)),
        ("puzzle #12", book_puzzle("tripeaks", 12)),
        ("Can you solve Pyramid puzzle 12?", book_puzzle("pyramid", 12)),
        (f"{SITE}?game=pyramid&puzzle=12", book_puzzle("pyramid", 12)),
        ("Pyramid · Puzzle 12 🪨\nCairn Solitaire, Pyramid\nPuzzle 12", book_puzzle("pyramid", 12)),
        ("puzzle 2026-12-25", daily_puzzle(TODAY)),
        ("Daily puzzle today", daily_puzzle(TODAY)),
        ("?puzzle=today", daily_puzzle(TODAY)),
        ("Cairn Solitaire, Pyramid\nDaily puzzle 2026-12-25", daily_puzzle(TODAY)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_puzzles_name_gives_its_rules_position_and_goal(text, puzzle):
    reading = read(text)
    assert (reading.rules, reading.deal, reading.start) == (*puzzle, puzzle[1].cards)


@pytest.mark.parametrize("text", ["easy", "open", "passes-1,passes-2", "classic,strict", ""])
def test_bad_house_rules_get_the_list_of_words(text):
    with pytest.raises(DealError) as refusal:
        read_house_rules("pyramid", text)
    assert "classic, passes-1 | passes-2 | passes-3, points, strict, two-piles" in str(
        refusal.value
    )
