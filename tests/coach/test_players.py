from random import Random

import pytest

from game.coach import tripeaks
from game.coach.base import FACE_DOWN, sight_of
from game.coach.runs import MOST_RUNS, Survey
from game.coach.third_stone import good_score, short_game
from game.coach.tripeaks_advice import advise
from game.deals.deal import Origin
from game.deals.numbers import numbered_deck
from game.rules.deck import ORDERED_DECK
from game.rules.games import GAMES, read_rules, variants
from game.rules.notation import line_text
from game.rules.position import NEXT
from tests.support.helpers import position
from tools.bench.levels import moves_and_score
from tools.bench.players import coach, whole_game
from tools.harness.searches import coach_game

TRIPEAKS = GAMES["tripeaks"]


def coached(rules, number):
    """Every position of the coach's game, the last included."""
    return whole_game(coach, rules, rules.start(numbered_deck(number)), Random(0))


def choice(rules, now):
    return advise(rules, now) if rules.name == "tripeaks" else coach(rules, now, None)(now)


def reshuffled(rules, now, rng):
    hidden = [slot for slot, card in enumerate(now.tableau) if not rules.is_face_up(now, slot)]
    shown = now.stock[: NEXT in rules.piles]
    unseen = [*now.cards_at(tuple(hidden)), *now.stock[len(shown) :]]
    rng.shuffle(unseen)
    tableau = [unseen.pop() if slot in hidden else card for slot, card in enumerate(now.tableau)]
    return now._replace(tableau=tuple(tableau), stock=(*shown, *unseen))


@pytest.mark.parametrize("rules", variants("tripeaks") + variants("pyramid"), ids=repr)
def test_reshuffling_the_unseen_cards_changes_nothing(rules):
    rng = Random(repr(rules))
    positions = coached(rules, rng.randrange(1, 10**6))
    for now in positions[:: 1 if rules.name == "tripeaks" else 4]:
        other = reshuffled(rules, now, rng)
        assert sight_of(rules, other) == sight_of(rules, now)
        assert choice(rules, other) == choice(rules, now)
    assert rules.outcome(positions[-1]) != "playing"
    assert choice(rules, positions[-1]) is None


def test_a_sight_shows_face_up_cards_and_all_that_are_gone():
    now = position({9: "KH", 18: "5C"}, stock="2C 3C", waste="9D 4S")
    sight = sight_of(TRIPEAKS, now)
    assert (sight.tableau[9], sight.tableau[18], sight.tableau[0]) == (FACE_DOWN, 5, None)
    assert (sight.waste, sight.stock) == ((9, 4), (FACE_DOWN, FACE_DOWN))
    assert sight_of(read_rules("tripeaks", "open"), now).tableau[9] == 13


def test_with_nothing_hidden_cards_out_of_play_are_not_counted_as_still_to_come():
    rules = read_rules("tripeaks", "open")
    now = position({9: "KH", 18: "5C"}, stock="6C 6D", waste="4S")
    known = Survey(rules, sight_of(rules, now, knows_stock=True))
    assert {rank: count for rank, count in known.to_come.items() if count} == {6: 2, 13: 1}
    assert (known.hides_a_card, known.takers[5], known.chance[5]) == (False, 2, 66)
    guessed = Survey(rules, sight_of(rules, now))
    assert (guessed.hides_a_card, guessed.takers[5]) == (True, 7)


@pytest.mark.parametrize("game", GAMES)
def test_the_coach_plays_on_from_positions_with_cards_out_of_play(game):
    rng, outcomes = Random(game), set()
    for number, rules in enumerate(variants(game), 1):
        for now in rng.sample(coached(rules, number)[:-1], 2):
            stock = tuple(card for card in now.stock if rng.random() < 0.8)
            start = now._replace(stock=stock, waste=now.waste[-1:], resets=0, run=0, score=0)
            outcomes.add(rules.outcome(whole_game(coach, rules, start, rng)[-1]))
    assert outcomes == {"won", "stuck"}


def test_advice_is_the_coachs_move():
    for now in coached(TRIPEAKS, 5)[:-1]:
        assert advise(TRIPEAKS, now).move == tripeaks.coach_move(TRIPEAKS, now)


def test_the_coach_plays_the_same_game_everywhere():
    """A record of today's weights, so that a difference between platforms shows."""
    start = TRIPEAKS.start(numbered_deck(1))
    assert " ".join(line_text(TRIPEAKS, start, coach_game(TRIPEAKS, start))) == (
        "3C 4C 5C draw KH AH draw 3H draw draw draw 9D TS JS QD KC AS 2S AD draw 5S draw 9S draw "
        "draw draw QC JC QH KS draw draw 5D draw 7H draw 7C draw KD draw 5H draw 2D draw 9H draw JD"
    )


@pytest.mark.parametrize(("game", "fewest_wins"), [("tripeaks", 55), ("pyramid", 75)])
def test_the_coach_wins_often_and_about_a_third_of_its_wins_are_short(game, fewest_wins):
    games = [coached(GAMES[game], number) for number in range(1, 101)]
    wins = [len(positions) - 1 for positions in games if not positions[-1].cards_left]
    assert len(wins) >= fewest_wins
    assert 0.2 < sum(moves <= short_game(GAMES[game]) for moves in wins) / len(wins) < 0.47


@pytest.mark.parametrize("game", GAMES)
def test_about_a_third_of_the_coachs_wins_have_a_good_score(game):
    rules = read_rules(game, GAMES[game].presets[1])
    games = [moves_and_score(coach, rules, Origin.MEDIUM, turn) for turn in range(60)]
    scores = [score for _, score in filter(None, games)]
    assert 0.2 < sum(score >= good_score(rules) for score in scores) / len(scores) < 0.5


def test_every_set_of_rules_has_a_short_game():
    assert all(28 < short_game(rules) < 70 for game in GAMES for rules in variants(game))


def test_the_coach_takes_a_win_that_it_can_see():
    now = position({0: "9C", 1: "6C", 2: "7D", 3: "8C"}, waste="7H")
    assert coach_game(read_rules("tripeaks", "open"), now) == [(1,), (2,), (3,), (0,)]


def test_a_deck_full_of_runs_is_not_traced_to_the_end():
    rules = read_rules("tripeaks", "open")
    low = sorted(ORDERED_DECK[:28], key=lambda card: -card.rank)
    start = rules.start((*low, *ORDERED_DECK[28:]))._replace(waste=(ORDERED_DECK[4],))
    survey = Survey(rules, sight_of(rules, start))
    assert MOST_RUNS < len(list(survey.runs())) <= 1 + 8 * MOST_RUNS
