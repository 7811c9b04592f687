"""The table as the boot script paints it, before Python has loaded."""

from game.play.records.fields import Record
from game.play.table import Table
from game.play.view.attributes import View

# These hold for one visit only, or say that Python is ready.
NOT_KEPT = ("page", "verdict", "offer-take-back")


def is_at_rest(table: Table) -> bool:
    """Whether a reload would show the table just as it is now."""
    return table.selected is None and not (table.hint or table.known_lost or table.replay)


def lasting_parts(view: View) -> View:
    return {name: attributes for name, attributes in view.items() if name not in NOT_KEPT}


def snapshot(view: View, greeting: str, link: str) -> Record:
    """`link` is the boot script's name for the address that leads to this table."""
    return {"view": lasting_parts(view), "greeting": greeting, "link": link}
