"""What the boot script needs to show moves before Python comes: rulebooks and words.

Which moves are legal, and what a drop means, is found by trying them on the real rules and
gestures. The rest of a rulebook is copied from the rules' own values. The script applies it with
code of its own, which moves the cards and adds up the points, and a browser test holds that to
the engine under every set of rules.
"""

from functools import cache
from itertools import accumulate, pairwise, product

from game.deals.deal import LEVELS
from game.deals.dealer import level_under
from game.play.gestures import drop_moves
from game.rules.base import Rules
from game.rules.deck import ACE, KING, ORDERED_DECK, RANK_LETTERS, RANKS, Card
from game.rules.games import GAMES, variants
from game.rules.goal import KINDS
from game.rules.position import DRAW, NEXT, STOCK, WASTE, Move, Place, Position
from game.rules.pyramid import REMOVAL_POINTS, ROW_POINTS
from game.rules.tripeaks import TriPeaks
from game.text import labels, moves, places, refusals, results
from game.text.cards import card_name
from game.view.attributes import View, place_id, shown_if
from game.view.counters import rules_view
from tools.build.early_looks import looks


def games() -> dict[str, object]:
    return {
        name: {
            "layout": {"children": classic.layout.children, "rows": classic.layout.rows},
            "backs": _backs(classic),
            "variants": {
                rules.text: rulebook(rules) | {"view": rules_view(rules)}
                for rules in variants(name)
            },
        }
        for name, classic in GAMES.items()
    }


def rulebook(rules: Rules) -> dict[str, object]:
    one_card = (None,) * (rules.layout.size - 1) + ORDERED_DECK[:1]
    out_of_stock = Position(one_card, stock=(), waste=ORDERED_DECK[1:2])
    return {
        "moves": {
            kinds: ranks for kinds, move in _shapes(rules).items() if (ranks := _ranks(rules, move))
        },
        "destination": rules.destination,
        "drops": {"noWaste": _drops(rules, 0), "withWaste": _drops(rules, 1)},
        "levels": {level: level_under(rules, level) for level in LEVELS},
        "pairsCards": rules.pairs_cards,
        "piles": rules.piles,
        "playablePiles": rules.playable_piles,
        "turnedAtStart": rules.start_waste_size,
        "resets": rules.most_resets if rules.is_legal(out_of_stock, DRAW) else 0,
        **_scoring(rules),
    }


@cache
def goal_rule(rules: Rules, name: str) -> dict[str, object]:
    """What counts towards a goal: points, or the ranks that leave each kind of place."""
    table = (ORDERED_DECK[0],) + (None,) * (rules.layout.size - 1)
    end = Position(table, stock=(), waste=())

    def counts(**before: object) -> bool:
        start = end._replace(**before)  # type: ignore[arg-type]
        left = (KINDS[name].still_to_get(rules, start, it, 1) for it in (start, end))
        return next(left) > next(left)

    cards = {letter: Card(rank, "D") for letter, rank in zip(RANK_LETTERS, RANKS, strict=True)}
    return {
        "points": counts(score=-1),
        "slot": "".join(it for it in cards if counts(tableau=(*table[:-1], cards[it]))),
        WASTE: "".join(it for it in cards if counts(waste=(cards[it],))),
        NEXT: "".join(it for it in cards if counts(stock=(cards[it],))),
    }


def _scoring(rules: Rules) -> dict[str, object]:
    """Points for the nth removal of a run, and the bonus so far once n peaks or rows are clear."""
    rows = rules.layout.rows
    if isinstance(rules, TriPeaks):
        run, bonuses, groups = rules.run_points, rules.peak_points, [[peak] for peak in rows[0]]
    elif rules.keeps_score:
        run, bonuses = [REMOVAL_POINTS] * len(ORDERED_DECK), list(reversed(ROW_POINTS))
        groups = [list(row) for row in rows]
    else:
        run, bonuses, groups = [], [], []
    return {"runPoints": run, "bonusGroups": groups, "bonusTotals": [0, *accumulate(bonuses)]}


def _drops(rules: Rules, waste_size: int) -> dict[str, str]:
    """The drops that touch one place, as "SOURCE TARGET": the stock, or the dragged card itself."""
    if waste_size < rules.start_waste_size:
        return {}
    sources: dict[str, Place] = {"slot": rules.layout.rows[-1][0]}
    sources |= {pile.value: pile for pile in (STOCK, *rules.playable_piles)}
    found = {}
    for rank, waste_rank in [*pairwise(RANKS), (KING, ACE)]:
        card, waste = Card(rank, "C"), (Card(waste_rank, "D"),) * waste_size
        position = Position((card,) * rules.layout.size, (card,), waste)
        for kind, source in sources.items():
            for target, move in drop_moves(rules, position, source).items():
                if len(move) == 1:
                    found[f"{kind} {target}"] = STOCK.value if move == DRAW else "itself"
    return found


def _shapes(rules: Rules) -> dict[str, Move]:
    """One example of each way to touch one or two places."""
    first, last = rules.layout.rows[-1][0], rules.layout.rows[-1][-1]
    kinds: dict[str, Place] = {"slot": first, **{pile.value: pile for pile in rules.playable_piles}}
    return {
        **{kind: (place,) for kind, place in kinds.items()},
        **{f"{a}+{b}": (kinds[a], kinds[b]) for a, b in product(kinds, kinds) if a != b},
        "slot+slot": (first, last),
        "slot+parent": (first, rules.layout.parents[first][0]),
    }


def _ranks(rules: Rules, move: Move) -> str:
    """The ranks that make this move legal, as two letters each, with spaces between.

    They are the ranks of its two cards, or of its one card and the waste's top ("-" if empty).
    """
    found = []
    for first, second in product(RANKS, (*RANKS, 0)):
        cards = {move[1] if move[1:] else WASTE: Card(second, "D") if second else None}
        cards[move[0]] = Card(first, "C")
        if not cards.get(WASTE) and rules.start_waste_size:  # such a waste is never empty
            continue
        position = Position(
            tuple(
                cards.get(slot, None if slot else Card(first, "S")) for slot in rules.layout.slots
            ),
            stock=tuple(filter(None, [cards.get(NEXT)])),
            waste=tuple(filter(None, [cards.get(WASTE)])),
        )
        if rules.is_legal(position, move):
            found.append(f"-{RANK_LETTERS}"[first] + f"-{RANK_LETTERS}"[second])
    return " ".join(found)


def _backs(rules: Rules) -> View:
    """A table of face-down cards, shown while only Python can tell the deal."""
    back = {
        "data-shows": "back",
        "data-card": None,
        "aria-hidden": "true",
        "tabindex": "-1",
        "hidden": None,
    }
    counters = {name: shown_if(False) for name in ("moves-counter", "target-counter")}
    return counters | {place_id(slot): dict(back) for slot in rules.layout.slots}


def words() -> dict[str, object]:
    """The script's sentences and looks, in the current language, with their fields unfilled."""
    patterns = {
        "stockPile": places.STOCK,
        "wastePile": places.WASTE,
        "foundationPile": places.FOUNDATION,
        "selected": moves.SELECTED,
        "deselected": moves.DESELECTED,
        "drew": moves.DREW,
        "wasReset": moves.WAS_RESET,
        "played": moves.PLAYED,
        "removedOne": moves.REMOVED_ONE,
        "removedTwo": moves.REMOVED_TWO,
        "undo": moves.LAST_UNDONE,
        "restart": moves.RESTARTED,
        "won": results.YOU_WON,
        "notNow": refusals.NOT_NOW,
        "dropOnPartner": refusals.DROP_ON_PARTNER,
        **{f"dropOn {pile}": advice for pile, advice in refusals.DROP_ON.items()},
        "dailyOf": labels.DAILY_OF,
        **{f"origin {name}": label for name, label in labels.ORIGINS.items()},
        "origin chosen": labels.DEAL_NUMBER,
        "typedCards": labels.YOUR_CARDS,
    }
    return {
        **{name: sentence.pattern for name, sentence in patterns.items()},
        "stuck": moves.STUCK(),
        **{card.code: card_name(card) for card in ORDERED_DECK},
        "looks": looks(),
    }
