import pytest

from game.deals.deal import Deal
from game.deals.numbers import numbered_deck
from game.deals.puzzles import parse_puzzle
from game.rules.games import GAMES, read_rules
from game.rules.position import DRAW, NEXT, STOCK, WASTE
from game.text.language import language
from game.text.moves import stuck
from tests.support.helpers import each_game, first_winnable, position, solution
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
    win,
    winnable_deal,
)

DEAD_END = {"tripeaks": "No moves left.", "pyramid": "The pyramid is stuck."}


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
        assert standing(session).startswith(DEAD_END[game])
    assert standing(reload(session)).startswith(DEAD_END[game])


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
    assert view(session)["verdict"]["data-verdict"] == "winnable"
    assert "lost the win" in standing(session)
    command(session, "next")
    assert view(session)["verdict"]["data-verdict"] == "lost"


def test_pausing_a_solution_keeps_its_caption():
    session = winnable_deal("tripeaks")
    command(session, "watch", "next")
    caption = standing(session)
    command(session, "pause", "pause")
    assert standing(session) == caption != ""
    command(session, *["next"] * 60, "pause")
    assert (standing(session), session.table.replay.is_running) == ("That wins.", False)


def test_today_counts_a_daily_once_it_is_won():
    session = visit("daily=today")
    run_background(session)
    play(session, [DRAW])
    assert view(session)["today-count"]["text"] == "0/4"
    win(session)
    assert view(session)["today-count"]["text"] == "1/4"


def is_shown(session, name):
    return view(session)[name]["hidden"] is None


@pytest.mark.parametrize(
    ("game", "rules", "shown"),
    [
        ("tripeaks", "classic", {"moves", "score"}),
        ("tripeaks", "streaks", {"points"}),
        ("pyramid", "classic", {"moves"}),
        ("pyramid", "passes-3,points", {"points", "resets"}),
    ],
)
def test_the_counters_follow_the_rules(game, rules, shown):
    session = deal(game, 1, rules=rules)
    names = ("moves", "points", "score", "resets", "goal")
    assert {name for name in names if is_shown(session, f"{name}-counter")} == shown
    assert view(session)["goal"]["data-counter"] is None


def test_a_score_is_shown_formatted_and_hooked_as_plain_digits():
    session = deal("tripeaks", first_winnable("tripeaks")[0], rules="streaks")
    win(session)
    score = session.game.history.score
    assert score > 1000
    assert view(session)["points"]["text"] == f"{score:,}"
    assert view(session)["score"] == {"text": str(score), "data-counter": "score"}


def test_a_friends_result_takes_the_place_of_the_target_and_can_be_missed():
    session = visit("game=pyramid&deal=1&beat=20")
    assert view(session)["target-name"]["text"] == "Friend to beat"
    assert view(session)["target"]["text"] == "20 moves"
    play(session, [DRAW] * 19)
    assert view(session)["target-counter"]["data-missed"] is None
    play(session, [DRAW])
    assert view(session)["target-counter"]["data-missed"] == ""


def puzzle(line, game="tripeaks"):
    session = visit(f"game={game}")
    rules, cards = parse_puzzle(game, line)
    act(session, session.open_deal(rules, cards._replace(puzzle=12)))
    return session


@pytest.mark.parametrize(
    ("goal", "name", "left"),
    [
        ("clear 1", "Clear the table", [3, 2]),
        ("cards 2", "Clear 2 cards", [2, 1]),
        ("7 1", "Clear a 7", [1, 0]),
        ("7 2", "Clear two 7s", [2, 1]),
        ("score 1500", "Reach 1,500 points", [1500, 1400]),
    ],
)
def test_a_goal_shows_in_a_few_words_with_what_is_left_of_it(goal, name, left):
    session = puzzle(f"{goal} 6--77{'-' * 23} 8K8")
    assert view(session)["goal-name"]["text"] == name
    for moves, count in zip(([], [(3,)]), left, strict=True):
        play(session, moves)
        assert view(session)["goal"] == {"text": str(count), "data-counter": "goal"}
        assert view(session)["goal-left"]["text"] == (f"{count:,} to go" if count else "Solved")


def test_a_puzzle_names_itself_and_leads_to_the_book_and_back_to_both_games():
    shown = view(puzzle(f"clear 1 6--77{'-' * 23} 8K8"))
    assert (shown["deal-label"]["text"], shown["deal-rules"]["text"]) == ("Puzzle 12", "")
    assert shown["deal"]["data-opens"] == "puzzles"
    assert [shown[f"tab-{name}"]["aria-current"] for name in GAMES] == [None, None]


def test_a_puzzles_stock_is_shown_and_read_out_in_order():
    session = puzzle(f"clear 1 6--77{'-' * 23} 8K52")
    order = "king of spades, 5 of spades, 2 of spades"
    assert view(session)["place-stock"]["aria-label"] == f"Draw, 3 left, in this order: {order}"
    described = command(session, "describe").message
    assert f"The stock, in order: {order}." in described.shown + described.spoken
    play(session, [DRAW])
    assert view(session)["place-stock"]["data-face"] == "5S"
    assert [card["data-face"] for _, card in view(session)["stock-fan"]["children"]] == ["2S"]


def test_the_board_is_cropped_to_the_starting_cards_for_the_whole_game():
    session = puzzle(f"clear 1 -6---77{'-' * 21} 8K8")
    cropped = "--first-column:4;--crop-columns:2;--crop-rows:2;--fanned:1"
    for moves in ([], [(5,)], [DRAW, DRAW]):
        play(session, moves)
        assert view(session)["board-home"]["style"] == cropped
    switch(session, "tripeaks")
    assert view(session)["board-home"]["style"] is None
    assert view(session)["page"]["data-shape"] == "wide"


def test_a_pyramid_puzzle_shows_and_names_every_card_of_its_waste():
    session = visit("game=pyramid&puzzle=150")
    play(session, [DRAW] * 3)
    under = "7 of diamonds, 2 of hearts"
    assert [card["data-face"] for _, card in view(session)["waste-fan"]["children"]] == ["2H", "7D"]
    label = view(session)["place-waste"]["aria-label"]
    assert label == f"3 of hearts, waste, on top of, in this order: {under}"
    described = command(session, "describe").message.spoken
    assert described.startswith(f"Under the waste's top card, in order: {under}. The stock")


def test_a_pyramid_deal_shows_and_names_only_the_top_of_its_waste():
    session = deal("pyramid")
    play(session, [DRAW] * 3)
    assert view(session)["waste-fan"]["children"] == []
    assert view(session)["place-waste"]["aria-label"].endswith(", waste")


def test_a_dead_end_says_no_moves_left_only_if_there_are_none():
    rules = read_rules("pyramid", "passes-3,points,strict,two-piles")
    now = position({0: "8C"}, stock="KD")._replace(resets=2)
    assert rules.is_stuck(now) and rules.play(now, (NEXT,)).score == 5
    assert stuck(rules, now) == "The pyramid is stuck."
    assert stuck(rules, rules.play(now, (NEXT,))) == "No moves left."


def test_pyramid_8918_does_not_say_no_moves_left_while_a_king_still_scores():
    session = deal("pyramid", 8918, rules="passes-3,points,strict,two-piles")
    line = """
        QC+AC KC draw TH+3H 7D+6H draw JH+2S 3S+TC 7C+6S AH+QS 5H+8S 9D+4D draw draw TD+3C
    """
    session.game.history.play_texts(line.split())
    assert session.game.rules.is_legal(session.game.history.position, (NEXT,))
    assert standing(session).startswith("The pyramid is stuck.")
