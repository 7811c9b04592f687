"""The one cairn as the player sees it: after a win, on the trail, and in the picker."""

import re
from datetime import date, timedelta
from xml.etree import ElementTree

import pytest

from cards import stylesheet
from game.dialogs import make_dialog
from game.records.trail import BACKS, FIRST_SIZES, LATER_SIZE, SCENES, Trail
from game.view.cairn import cairn_picture
from game.view.trail import SLOPES, STOPS, trail_view
from tests.support.sessions import reload, run_background, view, visit, win
from tools.build import scenes


def with_stones(count, query="deal=617"):
    """A visit by a player who has solved that many puzzles, for one stone each."""
    session = visit(query)
    for index in range(count):
        day = date(2020, 1, 1) + timedelta(index)
        session.store.write(f"puzzle:{day}", {"solved": True, "helped": True, "retried": True})
    session.read_records_again()
    run_background(session)
    return session


def laid(pile):
    return sum(stone["data-missing"] is None for _, stone in pile)


def landing(session):
    pile = view(session)["win-pile"]["children"]
    return [index for index, (_, stone) in enumerate(pile) if "data-new" in stone]


def tiles(dialog, setting):
    """Each design's radio button, and its words."""
    found = {}
    for _, tile in dialog.view()[f"trail-{setting}s"]["children"]:
        radio, _, *texts = (attributes for _, attributes in tile["children"])
        found[radio["value"]] = radio, [each["text"] for each in texts]
    return found


def free(dialog, setting):
    return [
        name for name, (radio, _) in tiles(dialog, setting).items() if radio["disabled"] is None
    ]


@pytest.mark.parametrize("size", [*FIRST_SIZES, LATER_SIZE])
def test_every_stone_of_a_cairn_is_drawn(size):
    pile = cairn_picture(Trail(0, 4, size))
    assert (len({stone["style"] for _, stone in pile}), laid(pile)) == (size, 4)


def test_a_win_lands_its_new_stones_and_a_reload_lands_none():
    session = with_stones(1)
    win(session)
    total = session.cairn.total
    assert landing(session) == list(range(1, total)) != []
    assert view(session)["win-total"]["text"] == f"{total} in all"
    assert view(session)["win-opened"]["hidden"] == ""
    later = reload(session)
    run_background(later)
    assert (landing(later), laid(view(later)["win-pile"]["children"])) == ([], total)


@pytest.mark.parametrize(
    ("before", "said"),
    [
        (5, "Cairn finished! New scene: Forest"),
        (20, "Cairn finished! New card back: Pine"),
        (sum(FIRST_SIZES) + 10 * LATER_SIZE - 1, "Cairn finished!"),
    ],
)
def test_a_finished_cairn_is_shown_whole_with_what_it_opened(before, said):
    session = with_stones(before)
    win(session)
    pile = view(session)["win-pile"]["children"]
    assert (laid(pile), landing(session)) == (len(pile), [len(pile) - 1])
    assert view(session)["win-opened"] == {"hidden": None, "text": said}


def test_a_frame_with_only_the_game_shows_no_cairn():
    session = with_stones(5, "deal=617&only=1")
    win(session)
    assert [view(session)[f"win-{name}"]["hidden"] for name in ("cairn", "opened")] == ["", ""]


@pytest.mark.parametrize(
    ("finished", "drawn", "building"), [(0, 0, 1), (3, 3, 1), (400, len(STOPS + SLOPES), 0)]
)
def test_the_trail_draws_finished_cairns_until_the_mountain_is_full(finished, drawn, building):
    states = [mark["class"] for _, mark in trail_view(finished)["trail-marks"]["children"]]
    assert (states.count("finished"), states.count("building")) == (drawn, building)


def test_two_of_each_are_free_and_a_locked_one_cannot_be_picked():
    session = with_stones(0)
    dialog = make_dialog("trail", session)
    assert free(dialog, "scene") == ["own", "mountains", "dunes"]
    assert free(dialog, "back") == ["cairn", "sunrise"]
    assert tiles(dialog, "scene")["forest"][1] == ["Forest", "Locked", "Up next"]
    assert tiles(dialog, "back")["pine"][1] == ["Pine", "Locked", "Cairn 2"]
    dialog.choose("scene", "forest")
    assert session.settings["scene"] == "own"


def test_an_opened_design_is_picked_and_kept():
    session = with_stones(6)
    make_dialog("trail", session).choose("scene", "forest")
    assert view(reload(session))["page"]["data-scene"] == "forest"


def test_a_link_chooses_any_design_for_its_visit_alone():
    session = visit("scene=aurora&back=ibex")
    page = view(session)["page"]
    assert (page["data-scene"], page["data-back"]) == ("aurora", "ibex")
    assert tiles(make_dialog("trail", session), "back")["ibex"][0]["checked"]
    assert visit("", session.storage).settings["back"] == "cairn"


def test_each_design_but_the_first_back_is_a_well_formed_file_that_the_styles_ask_for():
    files = scenes.pictures() | stylesheet.pictures()
    styles = scenes.stylesheet() + stylesheet.stylesheet()
    asked = re.findall(r"url\(((?:scenes/|cards/back_)[^)]+)\)", styles)
    assert len(set(asked)) == 2 * len(SCENES) + len(BACKS) - 1
    for address in asked:
        assert ElementTree.fromstring(files[address]).get("viewBox")
