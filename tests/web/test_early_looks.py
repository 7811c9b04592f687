"""What the build writes down for the boot script follows the Python that it calls."""

from game.view.counters import counters_view
from tools.build import early_looks
from tools.build.early_deals import wanted_levels


def test_a_new_counter_is_written_down_with_the_figure_that_it_depends_on(monkeypatch):
    def with_spare_cards(table):
        count = len(table.history.position.stock)
        text = "1 card to spare" if count == 1 else f"{count} cards to spare"
        return counters_view(table) | {"spare": {"text": text}}

    monkeypatch.setattr(early_looks, "counters_view", with_spare_cards)
    looks = early_looks.looks()
    parts = dict(looks["pieces"][index] for index in looks["tables"]["tripeaks classic"]["parts"])
    assert [name for name, steps in parts.items() if "spare" in steps[0][1]] == ["stock"]
    assert [(most, view["spare"]["text"]) for most, view in parts["stock"]] == [
        (0, "{digits} cards to spare"),
        (1, "{digits} card to spare"),
        (23, "{digits} cards to spare"),
    ]


def test_the_links_level_beats_the_games_which_beats_the_general_one():
    levels = wanted_levels()
    assert levels[""][""][""] == {"first": "easy", "later": "medium"}
    assert levels[""][""]["hard"] == {"first": "hard", "later": "hard"}
    assert levels[""]["random"]["hard"]["later"] == "random"
    assert levels["easy"]["random"]["hard"]["later"] == "easy"
