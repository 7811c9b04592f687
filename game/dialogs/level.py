"""The Level and rules dialog: what New Game deals, remembered for each game."""

from game.deals.deal import LEVELS, Origin
from game.deals.dealer import levels_of
from game.dialogs.base import Dialog, Leave, Reply
from game.play.change import Change
from game.rules import GAMES, Rules
from game.text import labels
from game.view.attributes import View, present, shown_if

CUSTOM = "custom"


class LevelDialog(Dialog):
    """Lets the player choose the level and the house rules of the next deal."""

    def begin(self) -> None:
        # Once shown, the switches keep their space while it is open, so the layout does not jump.
        self._is_custom = self._has_room_for_switches = self._rules.text not in self._rules.presets
        # Winnable is offered under rules that have no levels, or if the player chose it before.
        self._lists_winnable = self.session.settings.level(GAMES[self.game_name]) is Origin.WINNABLE

    @property
    def _rules(self) -> Rules:
        return self.session.settings.rules(self.game_name)

    def view(self) -> View:
        game = self.session.game
        on_table = labels.dotted(game.deal.label, labels.rules_name(game.rules))
        return {"level-now": {"text": on_table}, **self._levels(), **self._house_rules()}

    def _levels(self) -> View:
        chosen, offered = self.session.settings.level(self._rules), levels_of(self._rules)
        view: View = {"level-levels": {"data-lists-winnable": present(self._lists_winnable)}}
        for level in LEVELS:
            is_offered = level in offered or (level is Origin.WINNABLE and self._lists_winnable)
            is_chosen = level is chosen
            view[f"level-{level}"] = {"checked": is_chosen, "disabled": present(not is_offered)}
            view[f"about-{level}"] = {"data-unshown": present(not is_chosen)}
        return view

    def _house_rules(self) -> View:
        rules = self._rules
        classic, microsoft = rules.presets
        preset = CUSTOM if self._is_custom else rules.text
        view: View = {
            "preset-classic": {"checked": preset == classic},
            "preset-microsoft": {"checked": preset == microsoft, "value": microsoft},
            "preset-custom": {"checked": preset == CUSTOM},
        }
        for name in GAMES:
            view[f"preset-name-{name}"] = shown_if(name == rules.name)
            view[f"level-{name}"] = shown_if(name == rules.name and self._has_room_for_switches)
            view[f"level-{name}"]["data-unshown"] = present(not self._is_custom)
        for group in rules.house_rules:
            view |= {f"rule-{word}": {"checked": word in rules.words} for word in group}
            if len(group) > 1:
                view[f"rule-not-{group[0]}"] = {"checked": rules.words.isdisjoint(group)}
        return view

    def press(self, action: str, value: str) -> Reply:
        """Deals a new game, even in a puzzle, where the New Game command would open the next."""
        return Leave(self.session.new_game(self._rules))

    def choose(self, name: str, value: str) -> Reply:
        settings, rules = self.session.settings, self._rules
        if name == "level":
            # Rules with no levels offer only Winnable. Choosing it there is stored as Medium, so
            # that the player gets Medium on going back to rules that have levels.
            stands_in = value == Origin.WINNABLE and not self._lists_winnable
            settings.choose_level(rules.name, Origin.MEDIUM.value if stands_in else value)
        elif name == "preset":
            self._is_custom = value == CUSTOM
            self._has_room_for_switches |= self._is_custom
            settings.choose(f"rules-{rules.name}", rules.text if self._is_custom else value)
        else:
            settings.choose(f"rules-{rules.name}", _switched(rules, name, value).text)
        return Change()


def _switched(rules: Rules, field: str, value: str) -> Rules:
    """The rules after one switch has changed.

    `field` is the first word of its group of house rules. `value` is "on", "off" or a word.
    """
    (group,) = (group for group in rules.house_rules if group[0] == field)
    chosen = {field if value == "on" else value}.intersection(group)
    return type(rules)(*rules.words.difference(group), *chosen)
