"""Reading stored JSON, where any value may be anything."""

import json
import re
from datetime import date
from itertools import accumulate
from typing import Any, TypeVar

from game.rules import GAMES, Rules, read_rules

VERSION = 4
LARGEST = 2**46  # of any stored number; as milliseconds it is still a date that Python can show
DEEPEST = 20  # far more than any record; deeper JSON can crash Python in a browser

Record = dict[str, Any]
Value = TypeVar("Value")


class NewerVersionError(Exception):
    """The record was written by a later release, so it must be left as it is."""


def to_text(record: Record) -> str:
    """A record as JSON. Fields that are None or False are left out, to keep results small."""
    fields = {name: it for name, it in record.items() if it is not None and it is not False}
    return json.dumps({"version": VERSION} | fields | {"version": VERSION}, separators=(",", ":"))


def from_text(text: str) -> Record:
    return checked_version(load_json(text))


def load_json(text: str) -> object:
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = re.sub(r'"[^"\\]*(?:\\.[^"\\]*)*+"?|[^][{}"]+', "", text, flags=re.DOTALL)
        if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
            raise ValueError("nested too deeply")
    return DECODER.decode(text)


def _int_if_whole(text: str) -> float:
    """Reads a JSON float, as an int if it is whole, since some tools write 3 back as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


DECODER = json.JSONDecoder(parse_float=_int_if_whole)  # made once: results come by the thousand


def checked_version(record: object) -> Record:
    """Returns the record if its version is that of any release so far.

    Later versions only added fields, with one exception that `parse_result` handles.
    """
    if not isinstance(record, dict) or required(record, "version", int) < 1:
        raise ValueError("version")
    if record["version"] > VERSION:
        raise NewerVersionError
    return record


def optional(record: Record, name: str, kind: type[Value]) -> Value | None:
    value = record.get(name)
    if value is None:
        return None
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < LARGEST):
        raise ValueError(name)
    return value


def required(record: Record, name: str, kind: type[Value]) -> Value:
    value = optional(record, name, kind)
    if value is None:
        raise ValueError(name)
    return value


def parse_value(record: Record) -> str:
    return required(record, "value", str)


def flag(record: Record, name: str) -> bool:
    return bool(optional(record, name, bool))


def parse_rules(record: Record) -> Rules:
    name, words = required(record, "game", str), optional(record, "rules", str)
    if name not in GAMES:
        raise ValueError("game")
    return GAMES[name] if words is None else read_rules(name, words)


def rules_fields(rules: Rules) -> Record:
    return {"game": rules.name, "rules": rules.text if rules.words else None}


def optional_day(record: Record) -> date | None:
    text = optional(record, "day", str)
    return date.fromisoformat(text) if text else None
