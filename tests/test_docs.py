"""The manual against the product."""

import re
import subprocess
import sys

import pytest

from game.records.settings import IN_LINKS
from game.rules.games import GAMES
from game.text.language import LANGUAGES
from tests.support.helpers import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
INTERFACE = (ROOT / "docs/interface.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_file_that_a_page_names_exists(page):
    text = page.read_text(encoding="utf-8")
    linked = [page.parent / name for name in re.findall(r"\]\(([\w./-]+)[#)]", text)]
    named = [ROOT / name for name in re.findall(r"`((?:game|tools|tests)/[\w./-]*)`", text)]
    assert [path for path in linked + named if not path.exists()] == []


def test_the_command_line_examples_run():
    (examples,) = re.findall(r"```sh\n(.*?)```", INTERFACE, re.DOTALL)
    ran = subprocess.run(["sh", "-ec", examples], cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.count("winnable")) == (0, 4)


def test_the_manual_names_every_link_setting_and_house_rule():
    manual = INTERFACE + (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    groups = [group for rules in GAMES.values() for group in rules.house_rules]
    words = [*IN_LINKS, *LANGUAGES, *(word for group in groups for word in group)]
    assert [word for word in words if f"`{word}`" not in manual] == []


@pytest.mark.parametrize("command", ["play", "solve"])
def test_the_manual_names_every_flag(command):
    call = [sys.executable, "-m", "game", command, "--help"]
    usage = subprocess.run(call, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    flags = set(re.findall(r"--[\w-]+", usage))
    assert len(flags) >= 3
    assert {flag for flag in flags if flag not in INTERFACE} == {"--help"}
