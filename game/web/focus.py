"""Where the keyboard's focus goes: with the arrow keys, and when its card leaves."""

from game.rules.base import Rules
from game.rules.position import STOCK, Place, Position

ARROW_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")


def exposed_in_order(rules: Rules, position: Position) -> list[int]:
    """The exposed slots, from left to right on the screen."""
    return sorted(rules.layout.exposed(position.tableau), key=lambda slot: _column(rules, slot))


def can_hold(rules: Rules, position: Position, selected: Place | None, slot: int) -> bool:
    """Whether the focus may stay on this slot."""
    is_exposed = slot in rules.layout.exposed(position.tableau)
    return is_exposed or slot in rules.reachable_parents(position, selected)


def nearest(rules: Rules, position: Position, slot: int | None) -> Place:
    """Where the focus goes from a removed card: one it uncovered, the closest, or the stock."""
    exposed = exposed_in_order(rules, position)
    if slot is None:
        return exposed[0] if exposed else STOCK
    uncovered = [parent for parent in rules.layout.parents[slot] if parent in exposed]
    choices = [slot] if slot in exposed else uncovered or exposed
    if not choices:
        return STOCK
    return min(choices, key=lambda other: abs(_column(rules, other) - _column(rules, slot)))


def after_key(
    rules: Rules,
    position: Position,
    key: str,
    *,
    focused: Place | None,
    selected: Place | None,
    last_slot: int | None,
) -> Place:
    exposed = exposed_in_order(rules, position)
    parents = rules.reachable_parents(position, selected)
    if key == "ArrowDown":
        return selected if focused in parents and selected is not None else STOCK
    if key in ("Home", "End") and exposed:
        return exposed[0 if key == "Home" else -1]
    if key == "ArrowUp" and isinstance(focused, int):
        return _up_from(rules, position, focused, selected, parents)
    if key == "ArrowUp" or focused is None:
        return nearest(rules, position, last_slot)
    if not isinstance(focused, int):
        piles: list[Place] = [STOCK, *rules.playable_piles]  # from right to left
        index = piles.index(focused) if focused in piles else -1
        return piles[(index + (1 if key == "ArrowLeft" else -1)) % len(piles)]
    column = _column(rules, focused)
    if key == "ArrowLeft":
        onward = [slot for slot in reversed(exposed) if _column(rules, slot) < column]
        return onward[0] if onward else focused
    onward = [slot for slot in exposed if _column(rules, slot) > column]
    return onward[0] if onward else focused


def _up_from(
    rules: Rules, position: Position, focused: int, selected: Place | None, parents: list[int]
) -> int:
    """Where Up leads: from a selected card to the parent that it pairs with, then the other."""
    if focused == selected and parents:
        return max(parents, key=lambda parent: rules.is_legal(position, (focused, parent)))
    others = [parent for parent in parents if parent != focused]
    return others[0] if focused in parents and others else focused


def _column(rules: Rules, slot: int) -> int:
    return rules.layout.spots[slot].column
