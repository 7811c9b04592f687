"""The form that a card's face takes at each width."""

import pytest

from tests.support.still_frame import pose, still_frame
from tests.support.still_table import states

MEASURE = """(card, width) => {
  card.style.setProperty("--card-width", `${width}px`);
  const face = getComputedStyle(card.firstChild);
  const rank = getComputedStyle(card.firstChild, "::before");
  const lengths = [rank.marginLeft, rank.width, face.backgroundSize];
  const [rankLeft, rankSize, suit] = lengths.map(parseFloat);
  return { rankLeft, rankSize, suit };
}"""
FREE, COVERED = "#place-27", "#place-0"


@pytest.fixture(scope="module")
def measure(browser):
    with still_frame(browser) as tab:
        pose(tab, states("pyramid")["new"], {"place-27": {"data-card": "8H"}})
        yield lambda card, width: tab.locator(card).evaluate(MEASURE, width)


@pytest.mark.parametrize("width", [34, 36, 43])
def test_a_narrow_free_card_has_a_large_rank_alone_in_the_middle(measure, width):
    face = measure(FREE, width)
    assert face["suit"] == 0
    assert face["rankSize"] >= 27
    assert face["rankLeft"] + 0.4 * face["rankSize"] == pytest.approx(width / 2, abs=1.5)


@pytest.mark.parametrize(("card", "width"), [(COVERED, 36), (FREE, 44), (FREE, 130)])
def test_any_other_card_has_its_suit_beside_its_rank(measure, card, width):
    face = measure(card, width)
    assert face["suit"] >= 9
    assert face["rankLeft"] < 0.05 * width
