"""Text from a file, however an editor or a spreadsheet saved it."""

import codecs

from game.deals import wording
from game.deals.wording import DealError

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
BINARY_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
END_OF_FILE_MARKS = "\x00\x1a"


def decode(data: bytes) -> str:
    if data.startswith(BINARY_SIGNATURES):
        raise DealError(wording.NOT_TEXT)
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    text = text.lstrip("\ufeff").rstrip(END_OF_FILE_MARKS)
    if "\x00" in text:
        raise DealError(wording.NOT_TEXT)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark shows itself by a zero beside most characters.
    for zeros, encoding in ((data[1:200:2], "utf-16-le"), (data[0:200:2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    return "utf-8"
