"""The install that docs/interface.md gives. It builds the last commit from nothing, so is slow."""

import subprocess
import sys

from tests.support.helpers import ROOT


def test_an_install_from_a_git_url_solves_and_exports_the_site(tmp_path):
    def run(*command, **options):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", f"git+{ROOT.as_uri()}")
    command = "env/bin/cairn-solitaire"
    assert '"winnable": true' in run(command, "solve", "tripeaks", "--json", input="617")
    run(command, "export", "out", env={"PATH": ""})
    exported = {path.name for path in (tmp_path / "out").rglob("*")}
    assert {"index.html", "cairn-solitaire.html", "sw.js", "game.zip", "de.mo"} <= exported
