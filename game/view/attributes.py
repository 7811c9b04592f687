"""The form of a view. static/boot/paint.js puts one on the page."""

from game.rules import Place

# None removes an attribute. "text", "children", "checked" and "value" set those instead.
Attributes = dict[str, object]
View = dict[str, Attributes]
Node = tuple[str, Attributes]  # one of an element's children: its tag and attributes


def place_id(place: Place) -> str:
    return f"place-{place}"


def present(condition: object) -> str | None:
    return "" if condition else None


def true_or_absent(condition: object) -> str | None:
    return "true" if condition else None


def shown_if(condition: object) -> Attributes:
    return {"hidden": present(not condition)}


def enabled_if(condition: object) -> Attributes:
    return {"aria-disabled": true_or_absent(not condition)}


def button(action: str, value: object, attributes: Attributes) -> Node:
    return "button", {
        "type": "button",
        "data-action": action,
        "data-value": str(value),
        **attributes,
    }


def stone_tile(number: int, stones: int) -> Attributes:
    """The inside of a puzzle in the book: its number, and any stones."""
    children: list[Node] = [("span", {"text": str(number)})]
    if stones:
        cairn = {"class": "cairn", "data-stones": str(stones), "aria-hidden": "true"}
        children.append(("span", {**cairn, "children": [("i", {})] * 3}))
    return {"children": children, "data-won": present(stones)}


def differences(before: View, after: View) -> View:
    return {
        name: {key: value for key, value in attributes.items() if old.get(key, ...) != value}
        for name, attributes in after.items()
        if (old := before.get(name, {})) is not attributes and old != attributes
    }
