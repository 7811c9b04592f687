"""The view of the labels and figures above the cards."""

from game.deals.deal import Deal
from game.measures import MOVES, SCORE, measure_of
from game.play.game import TABLE_NAMES, Game
from game.play.history import History
from game.play.table import Table
from game.rules import Goal, Rules
from game.text import challenges, counters, labels, results
from game.text.language import language
from game.view.attributes import View, present, shown_if, true_or_absent
from game.view.cards import shape_of

RUN_SIZES = (2, 5, 9)  # the lengths at which a run shows, and grows


def rules_view(rules: Rules) -> View:
    """What depends on the rules alone. The boot script paints it too, before Python has loaded."""
    measure = measure_of(rules)
    return {
        "page": {"data-rules": rules.text.replace(",", " "), "data-shape": shape_of(rules)},
        **_tabs(rules.name),
        "moves-counter": shown_if(measure is MOVES),
        "points-counter": shown_if(measure is SCORE),
        "score-counter": shown_if(rules.keeps_score and measure is MOVES),
        "resets-counter": shown_if(rules.most_resets is not None),
        "target-counter": shown_if(False),
    }


def counters_view(table: Table) -> View:
    shown, game = table.shown, table.game
    is_own_deal = shown.is_same_deal(table.history)  # Solve can show other cards
    deal = game.deal if is_own_deal else Deal(shown.positions[0], goal=shown.goal)
    label = deal.short_label
    chosen = deal.chosen_rules(shown.rules)
    rules_text = labels.house_rules(chosen) if chosen else ""
    return {
        **_tabs(deal.table_name(shown.rules) if deal.mode.dialog != "today" else ""),
        "deal": {"data-opens": deal.mode.dialog},
        "deal-label": {"text": label if is_own_deal else labels.YOUR_CARDS()},
        "deal-rules": {"text": rules_text, "data-has-text": present(rules_text)},
        **_figures(shown),
        **_goal(shown, shown.goal if deal.stated_goal or not shown.goal.has_par else None, deal),
        **_target(table, is_own_deal),
        **clock_view(game),
    }


def _tabs(current: str) -> View:
    return {
        f"tab-{name}": {"aria-current": true_or_absent(name == current)} for name in TABLE_NAMES
    }


def _figures(shown: History) -> View:
    """The counters. The score is there twice: in plain digits for its hook, and formatted."""
    score, resets = shown.score, shown.rules.resets_left(shown.position)
    run = shown.run_length if shown.rules.has_runs else 0
    size = sum(run >= least for least in RUN_SIZES) if shown.position.cards_left else 0
    return {
        "moves": {"text": str(shown.cursor)},
        "score": {"text": str(score or 0), "data-counter": None if score is None else "score"},
        "points": {"text": language.formats.number(score or 0)},
        "resets": {"text": str(resets or 0), "data-counter": None if resets is None else "resets"},
        "run-counter": shown_if(size) | {"data-size": str(size)},
        "run": {"text": str(run)},
    }


def _goal(shown: History, goal: Goal | None, deal: Deal) -> View:
    if not goal or goal.target is None:
        return {"goal-counter": shown_if(False), "goal": {"data-counter": None}}
    states_rules = deal.mode.states_rules
    terms = challenges.terms(shown.rules, shown.position) if states_rules else ""
    task = challenges.task(shown.rules, goal) if states_rules else None
    left = goal.still_to_get(shown.rules, shown.positions[0], shown.position)
    standing = labels.TO_GO(count=language.formats.number(left)) if left else results.FOR_SOLVING()
    return {
        "goal-counter": shown_if(True) | {"title": task},
        "goal-name": {"text": labels.goal_name(goal)},
        "goal-left": {"text": labels.dotted(terms, standing)},
        "goal": {"text": str(left), "data-counter": "goal"},
    }


def clock_view(game: Game) -> View:
    return {"clock": {"text": counters.clock(int(game.seconds))}}


def _target(table: Table, is_own_deal: bool) -> View:
    """The one figure to aim at: a friend's result, or else the one that earns the third stone."""
    game, shown = table.game, table.shown
    target = game.beat or game.stone_target
    if not target or not is_own_deal:
        return {"target-counter": shown_if(False)}
    name, text = counters.FOR_THIRD_STONE, game.measure.target
    if game.beat:  # in moves or points, as the friend's message gives it
        name, text = counters.TO_BEAT, game.measure.amount
    is_missed = game.measure.is_missed(target, shown.position, shown.cursor)
    meaning = game.measure.explain_target(game.beat)
    return {
        "target-counter": {
            "hidden": None,
            "data-friend": present(game.beat),
            "data-missed": present(is_missed),
            "title": meaning,
        },
        "target-name": {"text": name()},
        "target": {"text": text(target)},
        "target-meaning": {"text": counters.IS_MISSED() if is_missed else meaning},
    }
