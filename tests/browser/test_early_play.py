"""The table while Python loads, played against the engine. Python never starts here."""

import json
from datetime import date, datetime
from random import Random

import pytest
from playwright.sync_api import expect

from game.deals.dealer import daily_deal
from game.deals.numbers import numbered_deck
from game.records.store import PREFIX
from game.rules.deck import deck_text
from game.rules.games import GAMES
from game.rules.position import DRAW, STOCK, WASTE
from game.session.cleanup import clean_up
from game.view.table import table_view
from tests.support.early_play import careless_game, differences, shown, store
from tests.support.helpers import VARIANTS, each_game, first_winnable
from tests.support.sessions import command, play, said, visit, win, winnable_deal
from tools.build.early_deals import DAYS, FIRST_DAILY, dailies
from tools.harness.memory_storage import MemoryStorage


def early_records(player):
    return [json.loads(text) for key, text in player.stored().items() if ":early:" in key]


def test_a_first_table_is_easy_and_new_game_is_medium_unless_a_level_is_asked_for(early):
    for query, labels in (("level=hard", ["Hard", "Hard"]), ("", ["Easy", "Medium"])):
        player = early(query)
        first = player.page.text_content("#deal-label")
        player.press("New Game")
        assert [first, player.page.text_content("#deal-label")] == labels
        store(player, {})


def test_new_game_takes_the_deals_that_python_lined_up_and_keeps_what_was_played(early):
    player, key = early(""), f"{PREFIX}cache:upcoming"
    store(player, {key: '{"version":3,"deals":{"tripeaks classic medium":[617,618]}}'})
    for draws in (3, 0, 2):
        player.press("New Game")
        player.play([DRAW] * draws)
    records = sorted(early_records(player), key=lambda record: -len(record["steps"]))
    assert [(each["deal"] == 617, each["steps"].split()) for each in records] == [
        (True, ["stock"] * 3),
        (False, ["stock"] * 2),
    ]
    assert json.loads(player.stored()[key])["deals"] == {"tripeaks classic medium": []}
    faces = player.faces()
    assert early("").faces() == faces


def test_a_win_of_an_earlier_day_gives_way_to_a_new_deal(early):
    session, player = winnable_deal("pyramid"), early("")
    win(session)
    clean_up(session)
    store(player, session.storage.items)
    assert (len(early("").faces()), player.counter("moves")) == (28, 0)


def test_a_won_save_opens_on_the_win_with_next_deal(early):
    session, player = visit("game=pyramid&deal=617", now=datetime(2027, 3, 4, 9)), early("")
    win(session)
    clean_up(session)
    store(player, session.storage.items)
    expect(early("").page.get_by_role("heading", name="You won")).to_be_visible()
    player.button("Next deal").press("Enter")
    expect(player.page.locator("[data-card]:focus")).to_have_count(1)
    player.tap(STOCK)
    assert (len(player.faces()), player.counter("moves")) == (29, 1)


def test_what_only_python_can_open_shows_backs_and_takes_no_taps(early):
    position = "7H 2C KD " + "-- " * 25 + "Waste: 8C Stock: 3D JS"
    cases = [
        ("game=tripeaks&puzzle=ascent", {}),
        ("game=tripeaks&puzzle=2027-03-05", {}),
        ("game=tripeaks&challenge=2026-01-01", {}),
        ("game=tripeaks&puzzle=12", visit("game=tripeaks&puzzle=12").storage.items),
        (f"game=tripeaks&cards={position}", {}),
        ("", visit(f"game=tripeaks&cards={position}").storage.items),
        ("", {f"{PREFIX}cache:resumes": '{"version":3,"waits":true}'}),
        ("", {f"{PREFIX}current:tripeaks": '{"version":1,"value":{"toString":1}}'}),
    ]
    player = early("")
    for query, items in cases:
        store(player, items)
        early(query).play([DRAW, (27,)])
        player.press("New Game")
        assert player.page.locator("[data-queued]").count() == 0
        backs = player.page.locator("[data-place][data-shows=back]").count()
        assert (backs, player.faces(), early_records(player)) == (28, {}, []), (query, items)


@each_game
def test_it_shows_what_the_engine_shows_and_the_engine_can_replay_it(undrawn, game):
    for seed, rules in enumerate(each for each in VARIANTS if each.name == game):
        marks = ("on", "off")[seed % 2]
        query = f"game={game}&deal={seed + 1}&rules={rules.text}&mark-playable={marks}"
        session = visit(query)
        steps = [("#nothing", shown(session))]
        steps += [(selector, shown(session)) for selector in careless_game(session, Random(seed))]
        player = undrawn(query)
        assert differences(player, steps) == [], rules
        replayed = visit(query, MemoryStorage(player.stored())).game.history
        assert (replayed.texts, replayed.cursor) == (
            session.game.history.texts,
            session.game.history.cursor,
        )
        store(player, {})


def test_it_resumes_any_saved_game_with_its_undo_and_redo(undrawn):
    player = undrawn("")
    for seed, rules in enumerate(VARIANTS[::3]):
        session = visit(f"game={rules.name}&rules={rules.text}")
        list(careless_game(session, Random(seed), 50))
        store(player, session.storage.items)
        names = ("undo", "undo", "redo")
        steps = [(f"#{name}", command(session, name) and shown(session)) for name in names]
        assert differences(undrawn(""), steps) == [], rules


def test_every_kind_of_link_shows_its_cards(early):
    deck = numbered_deck(2**31 - 1)
    links = {
        f"deal={2**31 - 1}": deck,
        f"cards={deck_text(deck, '')}": deck,
        "daily=2026-10-02": daily_deal("pyramid", date(2026, 10, 2)).cards,
        "daily=today": daily_deal("pyramid", date(2027, 3, 4)).cards,
    }
    for query, cards in links.items():
        faces = early(f"game=pyramid&{query}").faces()
        assert faces == {str(slot): card.code for slot, card in enumerate(cards[:28])}, query


def test_the_listed_dailies_are_the_real_ones():
    last = date.fromordinal(FIRST_DAILY.toordinal() + DAYS - 1)
    assert [dailies()[game][-1] for game in GAMES] == [
        daily_deal(game, last).number for game in GAMES
    ]


def test_drags_enter_and_space_play_and_are_announced(early):
    player = early("game=pyramid&deal=617")
    player.mouse_drag(player.point(21), player.point(25))
    assert (player.counter("moves"), player.status) == (1, "8 of diamonds and 5 of hearts removed.")
    player.mouse_drag(player.point(22), (5, 300))
    assert (player.counter("moves"), player.status) == (1, "Drop it on its partner.")
    player.place(22).press("Enter")
    assert player.status == "3 of diamonds selected."
    player.place(23).press("Enter")
    assert player.status == "3 of diamonds and 10 of clubs removed."
    expect(player.page.locator("[data-card][tabindex='0']:focus")).to_have_count(1)
    player.place(STOCK).press("Space")
    player.mouse_drag(player.point(STOCK), player.point(WASTE))
    assert (player.counter("moves"), player.counter("stock"), player.state) == (4, 22, "loading")


def test_keys_draw_undo_and_redo_at_once_unless_letters_are_off(early):
    player = early("game=pyramid&deal=617")
    for keys, moves in ((["d", "D", "d"], 3), (["u", "Control+z"], 1), (["r"], 2)):
        player.keys(*keys)
        assert (player.counter("moves"), "Got it" in player.status) == (moves, False)
    early("game=pyramid&deal=617&letter-keys=off").keys("d", "h", "Control+y")
    assert (player.counter("moves"), "Got it" in player.status) == (3, False)


def hasty_moves(session):
    """Yields the first legal move, and plays it, until there is none."""
    while move := next(session.game.rules.legal_moves(session.game.history.position), None):
        yield move
        play(session, [move])


@pytest.mark.parametrize(
    "query",
    [
        "game=tripeaks&deal=3",
        "game=pyramid&deal=2&rules=passes-1,two-piles",
        "game=pyramid&deal=3&rules=passes-1,strict",
    ],
)
def test_having_no_move_left_is_told_until_it_is_undone(early, query):
    session, player = visit(query), early(query)
    standing = player.page.locator("#status-standing")
    for move in hasty_moves(session):
        assert standing.text_content() == ""
        player.play([move])
    assert session.game.outcome == "stuck"
    assert standing.text_content() == f"{session.table.standing_text} "
    player.press("Undo")
    assert standing.text_content() == ""


@pytest.mark.parametrize("beat", ["beat=1", "beat=44", "beat=12300&rules=streaks"])
def test_a_friends_link_greets_and_shows_its_figure(early, beat):
    query = f"game=tripeaks&deal=3&{beat}"
    session, player = visit(query), early(query)
    figures = {
        name: table_view(session)[name] for name in ("target-counter", "target-name", "target")
    }
    assert player.status == said(session)
    assert differences(player, [("#nothing", figures)]) == []


def test_a_link_follows_pythons_list_and_shows_backs_without_one(early):
    session, player = visit("game=pyramid&deal=617"), early("")
    play(session, [DRAW] * 2)
    store(player, session.storage.items)
    assert early("game=pyramid").counter("moves") == 2
    assert early("game=pyramid&deal=617").faces() == {}
    clean_up(session)
    store(player, session.storage.items)
    links = {"deal=617": 2, "rules=classic": 2, "deal=618": 0, "rules=strict": 0}
    for link, moves in links.items():
        assert early(f"game=pyramid&{link}").counter("moves") == moves, link
        assert len(player.faces()) >= 28


def test_a_reload_opens_the_tabs_own_game_and_the_other_tab_still_leads_away(early):
    own = visit("game=pyramid&deal=617")
    play(own, [DRAW] * 2)
    player = early("game=pyramid")
    store(player, visit("game=pyramid&deal=618", own.storage).storage.items)
    player.page.evaluate("game => history.replaceState({ game }, '')", own.game.id)
    player.page.reload(wait_until="domcontentloaded")
    expect(player.page.locator("#moves")).to_have_text("2")
    player.press("TriPeaks")
    expect(player.page.locator("#tab-tripeaks")).to_have_attribute("aria-current", "true")


def test_two_thumbs_whose_taps_overlap_make_a_pair(early):
    player = early("game=pyramid&deal=617")
    player.touch("Start", player.point(21))
    player.touch("Start", player.point(21), player.point(25))
    player.touch("End")
    assert player.counter("moves") == 1


@each_game
def test_a_whole_win_scores_as_the_engine_does(early, game):
    rules = {"tripeaks": "streaks", "pyramid": "points"}[game]
    query = f"game={game}&deal={first_winnable(game)[0]}&rules={rules}"
    session, player = visit(query), early(query)
    for move in first_winnable(game)[1]:
        play(session, [move])
        player.play([move])
        assert player.counter("score") == session.game.history.score
    assert player.button("Next deal").is_visible()


def test_the_guide_opens_at_once(early):
    player = early("game=pyramid")
    player.press("Guide")
    expect(player.page.get_by_role("dialog", name="Guide")).to_be_visible()  # once it is fetched
    player.press("Close")
    player.tap(STOCK)
    assert player.counter("moves") == 1
