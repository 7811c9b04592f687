from game.rules.position import Place

# None removes an attribute. The name "text" stands for the element's text.
Attributes = dict[str, str | None]
View = dict[str, Attributes]


def place_id(place: Place) -> str:
    return f"place-{place}"


def present(condition: object) -> str | None:
    return "" if condition else None


def true_or_absent(condition: object) -> str | None:
    return "true" if condition else None


def shown_if(condition: object) -> Attributes:
    return {"hidden": present(not condition)}
