from game.deals.deal import Deal
from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.rules.position import DRAW, STOCK, WASTE
from game.text.language import language
from tests.support.helpers import each_game, position, solution
from tests.support.sessions import (
    act,
    command,
    deal,
    is_offered,
    lost_game,
    message,
    play,
    reload,
    run_background,
    standing,
    switch,
    tap,
    view,
    visit,
    winnable_deal,
)


def test_score_run_and_moves_follow_the_plays():
    session = winnable_deal("tripeaks")
    plays = run = 0
    for count, move in enumerate(solution("tripeaks", session.game.deal.number), start=1):
        play(session, [move])
        plays, run = (plays, 0) if move == DRAW else (plays + 1, run + 1)
        counters = [view(session)[name]["text"] for name in ("moves", "score", "run")]
        assert counters == [str(count), str(10 * plays), str(run)]


@each_game
def test_deals_that_differ_only_in_hidden_cards_look_and_sound_the_same(game):
    deck = numbered_deck(7)
    top = 18 if GAMES[game].hides_covered_cards else 0
    twin = (*deck[:top][::-1], *deck[top:29], *deck[29:][::-1])
    if not GAMES[game].hides_covered_cards:
        twin = (*deck[:28], *deck[28:][::-1])
    views = []
    for cards in (deck, twin):
        session = visit(f"game={game}")
        act(session, session.put_on_table(session.games.start(GAMES[game], Deal(cards))))
        command(session, "draw", "undo", "describe")
        views.append((view(session), message(session)))
    assert views[0] == views[1]


def test_playable_cards_are_marked_only_on_request():
    session = deal("pyramid", 1)
    position = session.game.history.position
    expected = {f"place-{p}" for move in GAMES["pyramid"].legal_moves(position) for p in move}

    def marked():
        return {name for name, each in view(session).items() if each.get("data-playable") == ""}

    assert marked() == set()
    session.settings.choose("mark-playable", "on")
    assert marked() == expected - {"place-stock"} != set()


def test_nothing_is_marked_playable_once_the_game_is_won():
    session = visit("game=pyramid&mark-playable=on")
    session.game.history.positions[0] = position({}, waste="KD")
    assert view(session)["place-waste"]["data-playable"] is None


def test_card_names_follow_a_change_of_language(monkeypatch):
    class Catalogue:
        def __init__(self, clubs):
            self.clubs = clubs

        def gettext(self, text):
            return self.clubs if text == "clubs" else text

    session = deal("tripeaks")
    for clubs in ("Kreuz", "trèfle", "paus"):
        monkeypatch.setattr(language, "catalogue", None)
        language.catalogue = Catalogue(clubs)
        assert view(session)["place-23"]["aria-label"].startswith(f"3 of {clubs}")


@each_game
def test_no_moves_left_stands_under_any_tap(game):
    session = lost_game(game)
    for place in (*session.game.rules.layout.slots, WASTE, STOCK):
        tap(session, place)
        assert standing(session).startswith("No moves left.")
    assert standing(reload(session)).startswith("No moves left.")


@each_game
def test_a_game_known_to_be_lost_keeps_its_offers_through_a_review(game):
    session = lost_game(game)
    command(session, "rewind", "redo", "hint", "review", "cancel")
    assert standing(session) == "This game can no longer be won."
    assert is_offered(session, "rewind")
    assert is_offered(session, "review")
    command(session, "undo")
    assert (standing(session), is_offered(session, "rewind")) == ("", False)


@each_game
def test_the_live_verdict_offers_help_when_lost_and_agrees_with_a_review(game):
    session = lost_game(game)
    session.settings.choose("coach", "on")
    command(session, "rewind")
    assert view(session)["verdict"]["data-verdict"] == "winnable"
    command(session, "redo")
    assert is_offered(session, "rewind")
    assert is_offered(session, "review")
    command(session, "review")
    assert "The win was lost" in standing(session)
    assert view(session)["verdict"]["data-verdict"] == "lost"


def test_pausing_a_solution_keeps_its_caption():
    session = winnable_deal("tripeaks")
    command(session, "watch", "next")
    caption = standing(session)
    command(session, "pause", "pause")
    assert standing(session) == caption != ""
    command(session, *["next"] * 60, "pause")
    assert (standing(session), session.table.replay.is_running) == ("That wins.", False)


def test_daily_carries_a_mark_until_todays_is_played():
    session = visit("daily=today")
    run_background(session)
    assert view(session)["daily"]["data-unplayed"] == ""
    play(session, [DRAW])
    assert view(session)["daily"]["data-unplayed"] is None
    switch(session, "pyramid")
    assert view(session)["daily"]["data-unplayed"] == ""
