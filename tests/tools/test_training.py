"""The tool that trains the TriPeaks coach."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from game.coach.tripeaks import shipped_weights
from tools.coach.__main__ import main
from tools.coach.games import self_play, wins_deal
from tools.coach.network import TERMS, UNITS, gradient, load_weights, outputs, save_weights
from tools.coach.running import checkpoint_of
from tools.coach.training import Training

SHIPPED = Path(__file__).parents[2] / "game" / "coach" / "data" / "weights.txt"


def train(output, *options):
    main(["train", *map(str, [output, "--workers", 1, *options])])
    return Training.load(checkpoint_of(output))


def wins(training):
    actor = training.networks[0]
    return sum(self_play(actor, training.scaling, f"test {game}")[1] for game in range(100))


def test_a_tiny_run_learns_to_win_more_often():
    untrained = training = Training.start(seed=1)
    with ThreadPoolExecutor(1) as pool:
        while training.games < 256:
            training = training.after(training.play_batch(pool))
    assert wins(training) >= wins(untrained) + 10


def test_neither_a_stop_nor_more_workers_change_the_result(tmp_path):
    whole, parts = tmp_path / "whole.txt", tmp_path / "parts.txt"
    unbroken = train(whole, "--games", 64)
    assert train(parts, "--minutes", 0).games == 32
    assert parts.read_bytes() != whole.read_bytes()
    resumed = train(parts, "--games", 64, "--resume", "--workers", 2)
    assert np.array_equal(resumed.networks, unbroken.networks)
    assert load_weights(parts) == load_weights(whole) == unbroken.weights


def test_training_further_starts_from_exactly_the_given_weights(tmp_path):
    save_weights(Training.start(1, load_weights(SHIPPED)).weights, tmp_path / "copy.txt")
    assert (tmp_path / "copy.txt").read_bytes() == SHIPPED.read_bytes()


def test_the_gradient_is_the_slope_of_the_outputs():
    rng = np.random.default_rng(1)
    network, nudge = rng.normal(size=(2, len(TERMS) + 2, UNITS))
    inputs, pushes = rng.normal(size=(5, len(TERMS))), rng.normal(size=5)
    rise = pushes @ (outputs(network + 1e-7 * nudge, inputs) - outputs(network, inputs))
    assert rise / 1e-7 == pytest.approx((gradient(network, inputs, pushes) * nudge).sum(), 1e-4)


def test_a_win_rate_is_that_of_the_given_weights():
    contrary = [(unit, bias, -out) for unit, bias, out in shipped_weights()]
    assert sum(wins_deal(shipped_weights(), number) for number in range(1, 21)) >= 8
    assert sum(wins_deal(contrary, number) for number in range(1, 21)) <= 2


def test_an_existing_file_is_not_overwritten(tmp_path, capsys):
    (output := tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(SystemExit):
        train(output, "--games", 1)
    assert "Use --resume" in capsys.readouterr().err
    assert output.read_text() == "mine"


@pytest.mark.parametrize("text", ["", "1 2 3", "one two"])
def test_a_file_that_is_not_weights_is_refused(tmp_path, text):
    (path := tmp_path / "bad.txt").write_text(text)
    with pytest.raises(ValueError, match="must hold lines of 29 whole numbers"):
        load_weights(path)
