"""The form of a view. static/boot/paint.js puts one on the page."""

from game.rules import Place

# None removes an attribute. "text", "children", "checked" and "value" set those instead.
Attributes = dict[str, object]
View = dict[str, Attributes]
Node = tuple[str, Attributes]  # one of an element's children: its tag and attributes


def place_id(place: Place) -> str:
    return f"place-{place}"


def present(condition: object) -> str | None:
    """The value of an attribute that counts by being there, such as `hidden`."""
    return "" if condition else None


def true_or_absent(condition: object) -> str | None:
    return "true" if condition else None


def true_or_false(condition: object) -> str:
    return "true" if condition else "false"


def shown_if(condition: object) -> Attributes:
    return {"hidden": present(not condition)}


def enabled_if(condition: object) -> Attributes:
    return {"aria-disabled": true_or_absent(not condition)}


def filled_to(share: float) -> Attributes:
    """Colours this share of a ring or a bar."""
    return {"style": f"--share:{share:.0%}"}


def button(action: str, value: object, attributes: Attributes) -> Node:
    return "button", {
        "type": "button",
        "data-action": action,
        "data-value": str(value),
        **attributes,
    }


def option(value: object, text: str, **more: object) -> Node:
    return "option", {"value": str(value), "text": text, **more}


def differences(before: View, after: View) -> View:
    """The attributes of `after` that are new or changed, which are all that needs painting."""
    return {
        name: {key: value for key, value in attributes.items() if old.get(key, ...) != value}
        for name, attributes in after.items()
        if (old := before.get(name, {})) is not attributes and old != attributes
    }
