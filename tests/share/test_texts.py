from datetime import date

import pytest

from game.deals.deal import Deal, numbered_deal
from game.deals.numbers import numbered_deck
from game.deals.reader import read_text
from game.rules import GAMES, read_rules
from game.rules.deck import CARDS, deck_text
from game.rules.tripeaks import TRIPEAKS
from game.share import texts
from game.text.cards import card_name
from tests.support.helpers import each_game, read_deal
from tests.support.sessions import act, deal, visit, win, winnable_deal

TYPED = deck_text(numbered_deck(9), "")
SITE = "https://example.org/cairn/"


@pytest.mark.parametrize(
    "query", ["deal=77", f"cards={TYPED}", "daily=2026-03-01", "deal=77&rules=strict,passes-2"]
)
def test_what_is_shared_opens_the_same_cards(query):
    game = visit(f"game=pyramid&{query}").game
    opened = visit(texts.deal_text(game.rules, game.deal, SITE).removeprefix(SITE)).game
    assert (opened.rules, opened.deal) == (game.rules, game.deal)
    assert read_deal(texts.deal_text(game.rules, game.deal, None)).cards == game.deal.cards


@each_game
def test_a_shared_result_names_no_card(game):
    session = winnable_deal(game)
    win(session)
    text = texts.result_text(session.game, 3, SITE)
    assert f"Won in {session.game.history.cursor} moves" in text
    assert not [card for card in CARDS.values() if card.code in text or card_name(card) in text]


@each_game
@pytest.mark.parametrize("site", [SITE, None])
def test_a_shared_result_reads_back_as_its_deal(game, site):
    session = winnable_deal(game)
    win(session)
    assert read_deal(texts.result_text(session.game, 3, site)).cards == session.game.deal.cards


def test_a_shared_daily_is_its_name_its_stones_its_length_and_its_link():
    session = visit("game=pyramid&daily=today")
    win(session)
    assert texts.result_text(session.game, 2, SITE).splitlines() == [
        "Pyramid daily, 25 Dec \N{ROCK}\N{ROCK}",
        f"Won in {session.game.history.cursor} moves",
        f"{SITE}?game=pyramid&daily=2026-12-25&beat={session.game.history.cursor}",
    ]


def test_a_shared_result_with_no_link_leaves_typed_cards_out():
    session = winnable_deal("tripeaks")
    act(session, session.put_on_table(session.games.start(TRIPEAKS, Deal(session.game.deal.cards))))
    win(session)
    assert len(texts.result_text(session.game, 1, None).splitlines()) == 2


@pytest.mark.parametrize(
    ("game", "name"), [("tripeaks", "Streak scoring"), ("pyramid", "Three-pass scoring")]
)
def test_shared_text_calls_a_preset_by_its_name_and_reads_back(game, name):
    rules = read_rules(game, GAMES[game].presets[1])
    for dealt in (numbered_deal(77), Deal(numbered_deck(9))):
        text = texts.deal_text(rules, dealt, None)
        assert text.startswith(f"Cairn Solitaire, {rules.title} ({name})\n")
        reading = read_text(text, TRIPEAKS, date(2026, 12, 25))
        assert (reading.rules, reading.cards) == (rules, dealt.cards)


def test_a_snippet_escapes_its_address():
    game = deal("pyramid", 7, rules="strict").game
    address = texts.deal_text(game.rules, game.deal, SITE) + "&only=1"
    assert f'src="{SITE}?game=pyramid&amp;deal=7&amp;rules=strict&amp;only=1"' in texts.snippet(
        game, address
    )
