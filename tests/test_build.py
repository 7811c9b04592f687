"""The build, for machines and browsers unlike those that it is tested on."""

import re
import shutil
import subprocess
import sys

from tests.support.helpers import ROOT
from tools.build.node import minified_css

PYTHON_3_9 = f"""#!{sys.executable}
import sys
sys.version_info = (3, 9, 6)
exec(sys.argv[2]) if sys.argv[1] == "-c" else open(".venv", "w")
"""


def test_make_names_a_python_that_is_too_old_and_leaves_nothing_behind(tmp_path):
    for name in ("Makefile", "requirements-build.txt"):
        shutil.copy(ROOT / name, tmp_path)
    old = tmp_path / "old-python"
    old.write_text(PYTHON_3_9)
    old.chmod(0o755)
    command = ("make", "build", f"PYTHON={old}")
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode
    assert "old-python is older than 3.11" in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_styles_are_minified_without_the_shell_scripts_that_windows_cannot_run(monkeypatch):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if ".bin" in name else which(name))
    assert minified_css("a { content: '♠'; }") == 'a{content:"♠"}\n'


def test_no_style_asks_has_about_empty_which_safari_before_27_leaves_stale():
    sheets = [path.read_text() for path in (ROOT / "static" / "styles").glob("*.css")]
    # Each :has() with its argument, in which brackets may nest twice.
    asked = re.findall(r":has\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)", "".join(sheets))
    assert asked
    assert [each for each in asked if ":empty" in each] == []
