"""What to deal next: the level and the rules, remembered for each game."""

from game.deals.deal import LEVELS
from game.deals.dealer import levels_of
from game.dialogs.base import Dialog, Reply
from game.play.change import Change
from game.rules.base import Rules
from game.rules.games import GAMES, read_rules
from game.text import labels
from game.view.attributes import Node, View, present, shown_if


class NextDialog(Dialog):
    @property
    def _rules(self) -> Rules:
        return self.session.settings.rules(self.game_name)

    def view(self) -> View:
        game, rules = self.session.game, self._rules
        level = self.session.settings.level(rules)
        on_table = labels.dotted(game.deal.label, labels.rules_name(game.rules))
        view: View = {
            "next-now": {"text": on_table},
            "next-presets": {"children": _presets(rules)},
            "next-fair": shown_if(GAMES[rules.name].hides_covered_cards),
        }
        for each in LEVELS:  # none is hidden, or the rules below would move under a finger
            is_off = each not in levels_of(rules)
            view[f"level-{each}"] = {"checked": each is level, "disabled": present(is_off)}
        for name in GAMES:
            view[f"next-{name}"] = shown_if(name == rules.name)
        for group in rules.house_rules:
            view |= {f"rule-{word}": {"checked": word in rules.words} for word in group}
            if len(group) > 1:
                view[f"rule-not-{group[0]}"] = {"checked": rules.words.isdisjoint(group)}
        return view

    def choose(self, name: str, value: str) -> Reply:
        """A house rule's field is named for the first word of its group."""
        settings, rules = self.session.settings, self._rules
        if name == "level":
            settings.choose_level(rules.name, value)
            return Change()
        if name == "preset":
            rules = read_rules(rules.name, value)
        else:
            (group,) = (group for group in rules.house_rules if group[0] == name)
            chosen = {name if value == "on" else value}.intersection(group)
            rules = type(rules)(*rules.words.difference(group), *chosen)
        settings.choose(f"rules-{rules.name}", rules.text)
        return Change()


def _presets(rules: Rules) -> list[Node]:
    def preset(text: str) -> Node:
        field = {"type": "radio", "name": "preset", "value": text, "checked": text == rules.text}
        name = labels.rules_name(read_rules(rules.name, text))
        return "label", {
            "class": "option",
            "children": [("input", field), ("span", {"text": name})],
        }

    return [preset(text) for text in rules.presets]
