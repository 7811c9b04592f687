"""The wheel, installed outside the checkout."""

import re
import subprocess
import sys

from game.rules.position import STOCK
from tests.support.helpers import ROOT


def test_the_installed_command_serves_and_exports_without_node(new_player, tmp_path):
    def run(*command, **options):
        return subprocess.run(command, check=True, capture_output=True, **options)

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")  # a pip takes seconds
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python")
    run(*pip, "install", "--no-index", "--no-compile", *tmp_path.glob("*.whl"))
    command, elsewhere = (
        tmp_path / "env/bin/cairn-solitaire",
        {"cwd": tmp_path, "env": {"PATH": ""}},
    )

    run(command, "export", "out", **elsewhere)
    assert (tmp_path / "out" / "cairn-solitaire.html").exists()
    serving = (command, "--port", "0", "--no-browser")
    with subprocess.Popen(serving, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            player = new_player().open(re.search(r"http\S+", server.stdout.readline())[0])
            player.tap(STOCK)
            assert player.counter("moves") == 1
            player.page.close()
        finally:
            server.terminate()
