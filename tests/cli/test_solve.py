import json
import os
import pty
import subprocess
import sys
from contextlib import redirect_stderr, suppress

import pytest

from game.cli import progress
from game.deals.numbers import numbered_deck
from game.rules.deck import deck_text
from game.rules.games import GAMES
from game.rules.notation import parse_move
from tests.support.helpers import ROOT, each_game, first_unwinnable, rows

# -S leaves site-packages out: `solve` must need only the standard library.
COMMAND = [sys.executable, "-S", "-m", "game", "solve"]


def solve(*arguments, text=""):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, text=True, cwd=ROOT)


@each_game
def test_json_moves_replay_to_a_win(game):
    answer = json.loads(solve(game, "--json", text="2").stdout)
    assert (answer["cards"], answer["winnable"]) == (deck_text(numbered_deck(2)), True)
    now = GAMES[game].start(numbered_deck(2))
    for text in answer["moves"]:
        now = GAMES[game].play(now, parse_move(GAMES[game], now, text))
    assert now.cards_left == 0


def test_a_lost_deal_is_an_answer_not_an_error():
    number = first_unwinnable("pyramid")
    verdict = f"Pyramid deal {number} cannot be won under Classic rules.\n"
    assert solve("pyramid", text=str(number)).stdout.startswith(verdict)
    done = solve("pyramid", "--json", text=str(number))
    assert (done.returncode, json.loads(done.stdout)["moves"]) == (0, [])


def test_shortest_from_a_file_named_after_the_flags(tmp_path):
    deck, _, length = rows("tripeaks.tsv")[0]
    (tmp_path / "deal.txt").write_text(deck, encoding="utf-16")
    assert f"in {length} moves" in solve("tripeaks", "--shortest", tmp_path / "deal.txt").stdout


def test_each_line_skips_blanks_and_goes_on_after_a_bad_line():
    done = solve("tripeaks", "--each-line", "--json", text="1\r\n;;\r\n5X\r\n\r\n2\r\n")
    first, bad, last = map(json.loads, done.stdout.splitlines())
    assert (bad["line"], "5X" in bad["error"], done.returncode) == (3, True, 2)
    assert [first["cards"], last["cards"]] == [deck_text(numbered_deck(n)) for n in (1, 2)]


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["pyramid"], "7H 7H", "7 of hearts appears twice"),
        (["pyramid"], "1\n2\n", "--each-line"),
        (["pyramid"], " " * 300_000, "64 KB"),
        (["pyramid", "absent.txt"], "", "absent.txt"),
        (["pyramid", "617"], "", "echo 617"),
        (["klondike"], "1", "tripeaks"),
    ],
    ids=["cards", "several", "huge", "no file", "number as file", "game"],
)
def test_bad_input_names_its_cause(arguments, text, cause):
    done = solve(*arguments, text=text)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_progress_shows_only_on_a_terminal():
    assert solve("pyramid", "--each-line", text="1\n2").stderr == ""
    screen, terminal = pty.openpty()
    command = [*COMMAND, "pyramid", "--each-line"]
    subprocess.run(command, input=b"1\n2", stdout=subprocess.PIPE, stderr=terminal, cwd=ROOT)
    assert b"Solving line 2" in os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)


def test_a_slow_search_says_that_it_is_still_working_and_clears_the_line_if_stopped(monkeypatch):
    screen, terminal = pty.openpty()
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_UPDATES", 0.01)
    with os.fdopen(screen, "rb", buffering=0) as shown, os.fdopen(terminal, "w") as stderr:
        with redirect_stderr(stderr), suppress(KeyboardInterrupt), progress.progress("Solving"):
            text = b""
            while b"Solving: still working after" not in text:
                text += shown.read(1000)
            raise KeyboardInterrupt
        print("the end", file=stderr, flush=True)
        while b"the end" not in text:
            text += shown.read(1000)
    assert progress.CLEAR_LINE + "the end" in text.decode()


@pytest.mark.parametrize(("number", "winnable"), [(10, False), (16, True)])
def test_a_time_limit_never_cuts_the_verdict_short(number, winnable):
    flags = "--rules", "passes-2,two-piles", "--seconds", "0.001", "--json"
    assert json.loads(solve("pyramid", *flags, text=str(number)).stdout)["winnable"] is winnable


def test_a_terminal_is_shown_the_table_that_was_read():
    assert "Read as" not in solve("pyramid", text="617").stdout
    screen, terminal = pty.openpty()
    subprocess.run([*COMMAND, "pyramid"], input=b"617", stdout=terminal, cwd=ROOT)
    lines = os.read(screen, 4000).decode().splitlines()
    os.close(screen)
    os.close(terminal)
    assert lines[:4] == ["Read as:", " " * 14 + "7D", " " * 12 + "AD  5C", " " * 10 + "3S  5S  8C"]
    assert lines[8] == "  Stock: " + deck_text(numbered_deck(617)[28:])
