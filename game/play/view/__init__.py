"""What the player may see, as plain data: for each element id, its attributes and its text.

The page paints a view as it is, and so does the boot script, from a stored copy.
"""

from game.play.records.settings import Settings
from game.play.table import Table
from game.play.view.attributes import Attributes, View
from game.play.view.cards import card_view
from game.play.view.surroundings import surrounding_view

# Settings that the style sheets act on.
LOOKS = ("theme", "four-colour", "left-handed", "show-values")


def view(table: Table, settings: Settings) -> View:
    cards = card_view(table, mark_playable=settings.is_on("mark-playable"))
    page: Attributes = {f"data-{name}": settings[name] for name in LOOKS}
    return {
        **cards,
        **surrounding_view(table, show_verdict=settings.is_on("coach")),
        "page": page | {"data-state": table.outcome.value},
    }
