"""Decides what to keep of two copies of one game, from two tabs or from a backup."""

from game.records.fields import Record, flag, required

Line = tuple[str, int]  # a save's moves, and how many of them are played
SAME_GAME = ("game", "rules", "cards", "position")


def line_of(record: Record) -> Line:
    return required(record, "moves", str), required(record, "cursor", int)


def is_same_deal(one: Record, other: Record) -> bool:
    return all(_field(one, name) == _field(other, name) for name in SAME_GAME)


def _field(record: Record, name: str) -> object:
    return record.get(name) or ("classic" if name == "rules" else None)


def reconcile(stored: Record, other: Record, base: Line | None = None) -> list[Record]:
    """The one copy that holds all that was played, or both, `stored` first, if they have parted.

    `base` is the line that both began from, if that is known. Help in either counts in both.
    """
    if not is_same_deal(stored, other):
        return [stored, other]
    kept = [stored, other]
    if base and line_of(stored) in (base, line_of(other)):
        kept = [other]
    elif base == line_of(other):
        kept = [stored]
    elif base is None:
        shorter, longer = sorted(kept, key=lambda it: (len(_moves(it)), it["time"], it is stored))
        if _moves(longer)[: len(_moves(shorter))] == _moves(shorter):
            kept = [longer]
    is_helped = flag(stored, "helped") or flag(other, "helped")
    return [copy | {"helped": is_helped} for copy in kept]


def _moves(record: Record) -> list[str]:
    return line_of(record)[0].split()
