"""The manual and the guide against the product."""

import re
import subprocess

import pytest

from tests.support.helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_file_that_a_page_names_exists(page):
    text = page.read_text(encoding="utf-8")
    linked = [page.parent / name for name in re.findall(r"\]\(([\w./-]+)[#)]", text)]
    named = [ROOT / name for name in re.findall(r"`((?:game|tools|tests)/[\w./-]*)`", text)]
    assert [path for path in linked + named if not path.exists()] == []


def test_the_command_line_examples_run():
    (examples,) = re.findall(
        r"```sh\n(.*?)```", (ROOT / "docs/interface.md").read_text(), re.DOTALL
    )
    ran = subprocess.run(["sh", "-ec", examples], cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.count("winnable")) == (0, 3)


def test_the_guide_has_the_measured_win_rates():
    guide = (ROOT / "static/guide/levels.html").read_text()
    rows = re.findall(r">(\w+)</th><td>(\d+%)</td><td>(\d+%)<", guide)
    measured = re.findall(
        r"\| (\w+) \| (\d+%) \| (\d+%) \|", (ROOT / "docs/performance.md").read_text()
    )
    assert len(rows) == 5
    assert rows == measured
