"""The options of Solve's two lists: the rules, and the goal."""

from game.rules import OPEN_GOALS, Rules, read_rules, variants
from game.text import assist, labels
from game.text.goals import wording_of
from game.view.attributes import Node, option, present


def rules_options(chosen: Rules, own: Rules) -> list[Node]:
    """The best-known rules, each also with fewer passes left, and then the player's own."""
    classic, microsoft = (read_rules(chosen.name, text) for text in chosen.presets)
    no_wrap = [rules for rules in variants(chosen.name) if rules.words == {"no-wrap"}]
    group, listed = _as_passes_run_out(microsoft), [classic, *no_wrap]
    others = [rules for each in (own, chosen) for rules in _as_passes_run_out(each)]
    return [
        *map(_rules_option, listed),
        (
            "optgroup",
            {
                "label": labels.PRESETS["microsoft"](),
                "children": [_preset_option(microsoft, each) for each in group],
            },
        ),
        *(_rules_option(rules) for rules in dict.fromkeys(others) if rules not in listed + group),
    ]


def _as_passes_run_out(rules: Rules) -> list[Rules]:
    """These rules, and the same with each smaller number of passes, for a game under way."""
    if rules.most_resets is None:
        return [rules]
    return [
        read_rules(rules.name, rules.text.replace(f"-{rules.most_resets + 1}", f"-{passes}"))
        for passes in range(rules.most_resets + 1, 0, -1)
    ]


def _preset_option(preset: Rules, rules: Rules) -> Node:
    """A preset by its name, with the passes that `rules` has left of it."""
    left = "" if rules.most_resets is None else assist.PASSES_LEFT(rules.most_resets + 1)
    return option(rules.text, labels.dotted(labels.rules_name(preset), left))


def _rules_option(rules: Rules) -> Node:
    name = labels.rules_name(rules)
    if rules.most_resets is not None:
        passes = rules.most_resets + 1
        name = name.replace(labels.HOUSE_RULES[f"passes-{passes}"](), assist.PASSES_LEFT(passes))
    return option(rules.text, name)


def goal_options(rules: Rules) -> list[Node]:
    return [
        option(name, wording_of(goal).option(), disabled=present(not goal.kind.suits(rules)))
        for name, goal in OPEN_GOALS.items()
    ]
