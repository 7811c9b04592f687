"""The dialogs' views, markup and style sheets agree with each other."""

import re
from collections import Counter

import pytest

from game.dialogs import PLAIN
from game.records.settings import SWITCHES
from game.rules.games import GAMES
from game.session.commands import COMMANDS
from tests.support.dialogs import Opened
from tests.support.helpers import each_game
from tests.support.sessions import deal
from tools.build import page

HTML = page.html() + page.dialogs()
DIALOGS = dict(re.findall(r'<dialog id="(\w+)-dialog"(.*?)</dialog>', HTML, re.DOTALL))


def values(attribute, markup):
    return re.findall(rf'\s{attribute}="(.*?)"', markup)


@each_game
@pytest.mark.parametrize("name", sorted(DIALOGS.keys() - PLAIN))
def test_every_id_in_a_view_is_in_its_dialog(name, game):
    view = Opened(deal(game), name).dialog.view()
    assert view
    assert set(view) <= {f"{name}-dialog", *values("id", DIALOGS[name])}


def test_no_id_is_used_twice():
    ids = Counter(values("id", "".join(DIALOGS.values()) + page.render(page.read("table.html"))))
    assert [name for name, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("name", DIALOGS)
def test_whatever_a_dialog_points_to_exists(name):
    markup = DIALOGS[name]
    pointers = "(?:for|aria-labelledby|data-copies|data-sends)"
    assert set(values(pointers, markup)) <= set(values("id", markup))
    assert set(values("data-opens", markup)) <= set(DIALOGS)
    assert set(values("data-command", markup)) <= set(COMMANDS)
    assert {f"icon-{icon}" for icon in re.findall('"#icon-(.*?)"', markup)} <= {*values("id", HTML)}


def test_settings_has_a_field_for_every_switch():
    assert set(values("name", DIALOGS["settings"])) == {*SWITCHES, "theme", "counters", "lang"}


def test_the_guide_describes_every_house_rule():
    words = {word for rules in GAMES.values() for group in rules.house_rules for word in group}
    assert {
        word for each in values("data-with", DIALOGS["guide"]) for word in each.split()
    } == words
    assert set(re.findall(r"data-with~=([\w-]+)", HTML)) == words
