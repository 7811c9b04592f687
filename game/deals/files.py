"""Text from a file, however an editor or a spreadsheet saved it."""

import json
import re

from game.deals.errors import DealError
from game.text.deals import NOT_TEXT

END_OF_FILE_MARKS = "\x00\x1a"


def decode(data: bytes) -> str:
    """Windows-1252 loses only its accents and punctuation, and no deal is spelled with those."""
    return data.decode(json.detect_encoding(data), errors="replace")


def refuse_binary(text: str) -> None:
    """A workbook or a picture decodes too, but to control characters that nobody types."""
    if re.search(r"[\x00-\x08]", text.rstrip(END_OF_FILE_MARKS)):
        raise DealError(NOT_TEXT())
