"""Reading stored JSON, where any value may be anything."""

import json
from datetime import date
from typing import Any, TypeVar

VERSION = 1
LARGEST = 2**46  # as milliseconds, still a date that Python can show

Record = dict[str, Any]
Value = TypeVar("Value")


class NewerVersionError(Exception):
    """Written by a later release. It is not ours to judge or to change."""


def to_text(record: Record) -> str:
    return json.dumps({"version": VERSION, **record}, separators=(",", ":"))


def from_text(text: str) -> Record:
    try:
        return current_version(json.loads(text))
    except RecursionError:
        raise ValueError("nested too deeply") from None


def current_version(record: object) -> Record:
    """The place for migrations, once there is a version 2."""
    if not isinstance(record, dict):
        raise ValueError("not a record")
    version = required(record, "version", int)
    if version > VERSION:
        raise NewerVersionError
    if version < 1:
        raise ValueError("version")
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


def optional_day(record: Record) -> date | None:
    text = optional(record, "day", str)
    return date.fromisoformat(text) if text else None


def without_blanks(record: Record) -> Record:
    """Absent means null or false, which keeps years of results small."""
    return {
        name: value for name, value in record.items() if value is not None and value is not False
    }
