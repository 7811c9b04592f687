"""The deck's pictures, and the style sheet that asks for them."""

from xml.etree import ElementTree

import pytest

from cards.shapes import SUIT_OUTLINES
from cards.stylesheet import FOUR_COLOURS, TWO_COLOURS, pictures, stylesheet
from tools.build.page import PICTURE


def test_the_style_sheet_asks_for_exactly_the_pictures_that_are_built():
    assert set(PICTURE.findall(stylesheet())) == set(pictures())


def test_no_two_pictures_are_alike():
    assert len(set(pictures().values())) == 12 + 6 + 1 + 9  # courts, four-colour ones, ridge, backs


@pytest.mark.parametrize("rank", "JQK")
@pytest.mark.parametrize(("inks", "ending"), [(TWO_COLOURS, ""), (FOUR_COLOURS, "4")])
def test_a_court_wears_the_pip_and_the_colour_of_its_suit(rank, inks, ending):
    for suit, ink in inks.items():
        shapes = list(ElementTree.fromstring(pictures()[f"cards/{rank}{suit}{ending}.svg"]))
        assert shapes[-1].get("d") == SUIT_OUTLINES[suit]
        assert ink in [shape.get("fill") for shape in shapes]
