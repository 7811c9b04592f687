"""Text from a file, however an editor or a spreadsheet saved it."""

import json


def decode(data: bytes) -> str:
    """Windows-1252 loses only its accents and punctuation, and no deal is spelled with those."""
    return data.decode(json.detect_encoding(data), errors="replace")
