from game.play.view import view
from hypothesis import given

from game.deals.deal import Deal
from game.deals.numbers import numbered_deck
from game.play import motion
from game.rules.games import GAMES
from game.rules.position import DRAW, STOCK, WASTE
from tests.support.helpers import deal_numbers, each_game, random_line, solution
from tests.support.sessions import command, deal, play, said, visit, winnable_deal


def seen(session):
    return view(session.table, session.settings)


@each_game
@given(number=deal_numbers)
def test_one_undo_takes_back_one_action_with_its_counters(game, number):
    session, views = deal(game, number), []
    for _, move in random_line(game, number, 25):
        views.append(seen(session))
        play(session, [move])
    for before in reversed(views):
        command(session, "undo")
        changed = {name for name, now in seen(session).items() if now != before[name]}
        assert changed == {"redo", "next-step", "pause"}  # only what can go forward again


def test_score_run_and_moves_follow_the_plays():
    session = winnable_deal("tripeaks")
    plays = run = 0
    for count, move in enumerate(solution("tripeaks", session.match.deal.number), start=1):
        play(session, [move])
        plays, run = (plays, 0) if move == DRAW else (plays + 1, run + 1)
        counters = [seen(session)[name]["text"] for name in ("moves", "score", "run")]
        assert counters == [str(count), str(10 * plays), str(run)]


def test_drawing_from_nothing_is_no_move():
    session = deal("tripeaks")
    play(session, [DRAW] * 30)
    assert session.match.history.cursor == 23


def test_selections_are_no_moves_and_escape_or_any_move_clears_them():
    session = deal("pyramid")
    for name in ("cancel", "draw", "undo"):
        session.table.tap(27)
        assert session.table.selected == 27
        command(session, name)
        assert session.table.selected is None
    assert session.match.history.cursor == 0


@each_game
def test_redo_walks_the_old_line_after_a_restart_until_a_different_move(game):
    session = winnable_deal(game)
    line = solution(game, session.match.deal.number)[:8]
    play(session, line)
    reached = session.match.history.position
    command(session, "restart")
    assert seen(session)["moves"]["text"] == "0"
    command(session, *["redo"] * 8)
    assert session.match.history.position == reached

    command(session, "restart")
    play(session, [DRAW] * 8)
    command(session, "redo")
    assert said(session) == "Nothing to redo."


@each_game
def test_restart_and_new_game_can_be_taken_back(game):
    session = deal(game)
    play(session, [DRAW] * 3)
    before = session.match.id, session.match.history.position
    for slip in ("restart", "new-game"):
        command(session, slip, slip)
        assert session.match.history.position != before[1]
        command(session, "take-back")
        assert (session.match.id, session.match.history.position) == before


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
        session.start(game, Deal(cards))
        command(session, "draw", "undo", "describe")
        views.append((seen(session), session.table.message))
    assert views[0] == views[1]


@each_game
@given(number=deal_numbers)
def test_only_cards_that_the_player_sees_fly(game, number):
    rules = GAMES[game]
    for now, move in random_line(game, number, 60):
        after = rules.after(now, move)
        flown = {flight.card for flight in motion.flights(rules, now, after)}
        drawn = after.cards_at((WASTE,)) or now.cards_at((WASTE,))
        assert flown == set(drawn if move == (STOCK,) else now.cards_at(move))


def test_playable_cards_are_marked_only_on_request():
    session = deal("pyramid", 1)
    position = session.match.history.position
    expected = {f"place-{p}" for move in GAMES["pyramid"].legal_moves(position) for p in move}

    def marked():
        return {name for name, each in seen(session).items() if each.get("data-playable") == ""}

    assert marked() == set()
    session.settings.choose("mark-playable", "on")
    assert marked() == expected - {"place-stock"} != set()


def test_a_random_deal_keeps_its_par_back_since_it_would_spoil():
    session = visit("game=tripeaks&level=random")
    session.match.par = 40
    assert seen(session)["par"]["text"] != "40"
    session.settings.choose("coach", "on")
    assert seen(session)["par"]["text"] == "40"
