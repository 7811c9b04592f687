"""House rules, the coach and unknown cards on the command line."""

import json
import subprocess
import sys
from datetime import date
from random import Random

import pytest

from game.cli import main
from game.deals.numbers import numbered_deck
from game.deals.puzzles import book_puzzle, daily_puzzle
from game.rules.deck import deck_text
from game.rules.games import read_rules
from game.rules.goal import Goal
from game.rules.notation import line_text, parse_move, parse_position
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import DATA, ROOT, first_unwinnable, first_winnable, rows
from tools.harness.searches import coach_game

EACH_LINE = [sys.executable, "-S", "-m", "game", "solve", "tripeaks", "--each-line", "--json"]
FACE_DOWN = [*range(18), *range(29, 52)]
WORDING_FORMS = [*map(json.loads, (DATA / "wording-forms.jsonl").read_text("utf-8").splitlines())]


@pytest.fixture
def solve(tmp_path, capsys):
    def run(command, text):
        file = tmp_path / "deal.txt"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return main(["solve", *command.split(), str(file)]), *capsys.readouterr()

    return run


@pytest.fixture
def answer(solve):
    def run(command, text):
        status, out, _ = solve(f"{command} --json", text)
        assert status == 0
        return json.loads(out)

    return run


def hiding(deck, places):
    return " ".join("??" if place in places else card.code for place, card in enumerate(deck))


def replayed(rules, deck, texts):
    positions = [rules.start(deck)]
    for text in texts:
        positions.append(rules.play(positions[-1], parse_move(rules, positions[-1], text)))
    return positions


def test_verdicts_under_house_rules(answer):
    samples = {(game, words, won): cards for game, words, cards, won in rows("house-rules.tsv")}
    for (game, words, won), cards in samples.items():
        found = answer(f"{game} --rules {words.upper()}", cards)
        assert (found["winnable"], found["rules"]) == (won == "W", read_rules(game, words).text)
        assert "score" not in found


def test_the_texts_rules_apply_unless_the_flag_gives_others(solve):
    link = "?game=tripeaks&deal=2&rules=open,no-wrap"
    assert "under no-wrap,open rules" in solve("tripeaks", link)[1]
    assert "under Classic rules" in solve("tripeaks --rules classic", link)[1]
    assert "under open rules" in solve("tripeaks --rules open", "TriPeaks 2")[1]


def test_best_score(solve, answer):
    cards, best = rows("best-scores.tsv")[0]
    command = "tripeaks --rules streaks"
    assert answer(f"{command} --best-score", cards)["score"] == int(best)
    assert f"scoring {best}, the most possible" in solve(f"{command} --best-score", cards)[1]
    assert 0 < answer(command, cards)["score"] < int(best)


def test_no_peeking_gives_the_coachs_game_and_the_exact_verdict(answer):
    endings = set()
    for number in range(1, 21):
        found, deck = answer("tripeaks --no-peeking", str(number)), numbered_deck(number)
        start = TRIPEAKS.start(deck)
        assert found["moves"] == line_text(TRIPEAKS, start, coach_game(TRIPEAKS, start))
        assert found["won"] == (replayed(TRIPEAKS, deck, found["moves"])[-1].cards_left == 0)
        assert found["winnable"] == answer("tripeaks", str(number))["winnable"]
        endings.add((found["won"], found["winnable"]))
    assert endings >= {(True, True), (False, True)}


@pytest.mark.parametrize("number", range(1, 9))
def test_with_unknown_cards_the_coach_plays_until_one_turns_up(answer, number):
    deck = numbered_deck(number)
    places = Random(number).sample(FACE_DOWN, 5 * number)
    found = answer("tripeaks", hiding(deck, places))
    assert (found["cards"], found["winnable"]) == (hiding(deck, places), None)
    # The real cards are not the stand-ins, yet the coach plays them alike.
    whole_game = answer("tripeaks --no-peeking", str(number))["moves"]
    assert found["moves"] == whole_game[: len(found["moves"])]
    shows_unknown = [
        any(
            TRIPEAKS.is_face_up(now, place) if place < 28 else deck[place] in now.waste
            for place in places
        )
        for now in replayed(TRIPEAKS, deck, found["moves"])
    ]
    assert shows_unknown.index(True) == len(found["moves"])


def test_made_up_suits_and_a_note_show_the_table(solve):
    deck = numbered_deck(617)
    _, _, shown = solve("tripeaks", "".join(card.code[0] for card in deck))
    assert "\n        7C          AC          5C\n" in shown
    _, _, shown = solve("tripeaks", deck_text(deck[18:29]))
    assert "bottom row and the waste" in shown
    assert "\n        ??          ??          ??\n" in shown


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("pyramid --rules open", "1", "strict, two-piles"),
        ("tripeaks", "?deal=1&rules=strict", "no-wrap, open, streaks"),
        ("tripeaks", "Cairn Solitaire, Pyramid\nDeal 1", "solve pyramid"),
        ("pyramid --each-line", "?game=tripeaks&deal=1", "Line 1: This is a TriPeaks deal"),
        ("tripeaks --best-score", "1", "--rules streaks"),
        ("pyramid --best-score", "1", "--rules points"),
        ("pyramid --goal score", "1", "--rules points"),
        ("tripeaks --goal score", "1", "--rules streaks"),
        ("tripeaks --goal 7 --shortest", "1", "--shortest is for clearing the table"),
        ("tripeaks --goal cards", hiding(numbered_deck(1), {50, 51}), "needs every card"),
        ("tripeaks", "Pyramid puzzle 1", "solve pyramid"),
        ("pyramid --no-peeking", "1", "TriPeaks only"),
        ("pyramid", hiding(numbered_deck(1), {50, 51}), "2 cards are unknown"),
        ("tripeaks --shortest", hiding(numbered_deck(1), {50, 51}), "needs every card"),
        ("tripeaks --rules open", "?cards=????" + deck_text(numbered_deck(1)[2:], ""), "face up"),
        ("tripeaks", "\n".join([deck_text(numbered_deck(1))] * 2), "--each-line"),
        ("tripeaks", b"PK\x03\x04\x00" + b"7" * 300_000, "not a text file"),
        ("tripeaks --each-line", b"PK\x03\x04\x00\n1\n", "not a text file"),
        ("tripeaks --each-line", "\n;;\n", "No cards found"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(solve, command, text, cause):
    status, out, error = solve(command, text)
    assert (status, out) == (2, "")
    assert cause in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r", "\r\n"], ids=repr)
def test_each_line_in_any_encoding(solve, encoding, end):
    text = end.join(["1", "café" * 20_000, "n° 2", "\x1a"])
    _, out, error = solve("tripeaks --each-line", text.encode(encoding))
    assert "Line 1: TriPeaks deal 1" in out
    assert "Line 3: TriPeaks deal 2" in out
    assert error.startswith("Line 2: That is over 64 KB")


def test_each_line_answers_before_the_next_comes_and_stops_at_an_endless_one():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(EACH_LINE, cwd=ROOT, bufsize=0, **pipes) as process:
        for number in (1, 2):
            process.stdin.write(b"%d\n" % number)
            assert deck_text(numbered_deck(number)) in process.stdout.readline().decode()
        with pytest.raises(BrokenPipeError):
            for _ in range(100):
                process.stdin.write(b"1" * 1_000_000)
        assert (process.wait(), b"Line 3 does not end" in process.stderr.read()) == (2, True)


def line_result(found, game):
    """The goal's count after the printed moves, from the printed position."""
    rules = read_rules(game, found["rules"])
    start = now = parse_position(rules, found["position"])
    for text in found["moves"]:
        now = rules.play(now, parse_move(rules, now, text))
    return Goal(found["goal"]).progress(rules, start, now)


@pytest.mark.parametrize("game", ["tripeaks", "pyramid"])
def test_goals_of_a_position(answer, game):
    _, words, text, most, score, by_rank = [row for row in rows("goals.tsv") if row[0] == game][-1]
    ranks = by_rank.split()
    for goal, best in {"cards": most, "score": score, "k": ranks[12], "T": ranks[9]}.items():
        found = answer(f"{game} --rules {words} --goal {goal}", text)
        assert (found["cards"], found["proven"]) == (None, True)
        assert found["position"] == text.removesuffix(" Stock:")
        assert found["reached"] == line_result(found, game) == int(best)


def test_a_lost_deal_says_how_many_cards_can_be_cleared(solve, answer):
    number = str(first_unwinnable("tripeaks"))
    found = answer("tripeaks --goal cards", number)
    assert (found["winnable"], found["reached"] < 28) == (False, True)
    advice = f"At most {found['reached']} of 28 cards can be cleared: add --goal cards"
    assert advice in solve("tripeaks", number)[1]
    assert "At least" in solve("tripeaks --seconds 1e-9", number)[1]


def test_when_time_runs_out_the_line_is_not_proven(answer):
    found = answer("pyramid --rules points --goal score --seconds 1e-9", "1")
    assert (found["proven"], found["reached"]) == (False, line_result(found, "pyramid"))
    found = answer("pyramid --shortest --seconds 1e-9", str(first_winnable("pyramid")[0]))
    assert (found["proven"], line_result(found, "pyramid")) == (False, 1)


def test_best_score_under_points(answer):
    table = "KS 6C 7D" + " --" * 25
    found = answer("pyramid --rules points --best-score", f"{table} Stock: KD 7H 6H")
    assert found["score"] == 250 + 500 + 4 * 5


@pytest.mark.parametrize("game", ["tripeaks", "pyramid"])
def test_a_puzzle_is_answered_by_its_name_unless_a_flag_asks_otherwise(answer, game):
    puzzles = ((number, *book_puzzle(game, number)) for number in range(1, 301))
    number, rules, deal = next(each for each in puzzles if each[2].goal.rank)
    found = answer(game, f"puzzle {number}")
    assert (found["rules"], found["goal"]) == (rules.text, deal.goal.name)
    assert found["reached"] == deal.goal.target
    assert answer(f"{game} --goal cards", f"puzzle {number}")["goal"] == "cards"
    assert answer(f"{game} --shortest", f"puzzle {number}")["goal"] == "clear"
    assert answer(game, "puzzle 2026-12-25")["position"] == daily_puzzle(date(2026, 12, 25))[1].text


def test_the_coach_leads_a_position_with_unknown_cards(answer):
    text = "?? 2C KD 9H -- 9S 4D 5C QH" + " --" * 19 + " Waste: 8C Stock: ?? ??"
    found = answer("tripeaks", text)
    assert (found["position"], found["winnable"], found["won"]) == (text, None, None)
    assert found["moves"][0] in ("9H", "9S")


@pytest.mark.parametrize("flags", ["--seconds 0", "--seconds nan", "--seconds soon", "--goal 14"])
def test_a_bad_value_is_named(solve, capsys, flags):
    with pytest.raises(SystemExit, match="2"):
        solve(f"tripeaks {flags}", "1")
    assert f"{flags.split()[1]!r} is not" in capsys.readouterr().err


@pytest.mark.parametrize("form", WORDING_FORMS, ids=lambda form: form["form"])
def test_wording_forms(solve, form):
    status, out, _ = solve(f"{form['game']} --json", form["text"])
    if status:
        assert (status, out) == (2, "")
        assert form.get("may_refuse") or "ranks" not in form
    else:
        found = json.loads(out)
        ranks = "".join(code[0] for code in found["cards"].split())
        assert (ranks, found["rules"]) == (form["ranks"], form["rules"])


def test_the_flag_wins_over_rules_in_words(answer):
    assert answer("pyramid --rules strict", "Pyramid deal 1 with passes-1")["rules"] == "strict"
