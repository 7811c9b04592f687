"""Our ranks and suits. They are paths, so that a card needs no font."""

CELL = 30  # each rank is drawn at the left of a square this size

RANK_STROKES = {
    "A": "M3 27.5 11 2.5l8 25M5.8 20.5h10.4",
    "2": "M3.8 9C3.8.5 18.2.3 18.2 9.3 18.2 15 8 20 3.8 27.5h14.8",
    "3": "M4.5 2.5h13L10 12.3c11.5-1.3 11.5 15.2.7 15.2-3.4 0-5.9-1.5-7.1-4",
    "4": "M15 27.5v-25l-12.5 18h17.2",
    "5": "M17 2.5H6l-1.2 11C11 8.5 18.6 12 18.6 19.2c0 9.8-12.1 10.6-15 4.6",
    "6": "M14.5 2.5C8 5 3.5 12 3.5 19.8a7.5 7.7 0 0 0 15 0 7.5 7.7 0 0 0-15 0",
    "7": "M3.5 2.5h15l-10 25",
    "8": "M11 14a6.3 5.75 0 1 1 .01 0 7.5 6.75 0 1 1-.02 0",
    "9": "M7.5 27.5c6.5-2.5 11-9.5 11-17.3a7.5 7.7 0 0 0-15 0 7.5 7.7 0 0 0 15 0",
    "T": "M1.6 5.3l3.2-2.8v25M12.8 9a6 6.5 0 0 1 12 0v12a6 6.5 0 0 1-12 0z",
    "J": "M9 2.5h8v18c0 9.3-13 9.3-13 .5",
    "Q": "M3 10.5a8 8 0 0 1 16 0v9a8 8 0 0 1-16 0zm8.5 9 9 8.1",
    "K": "M4.5 2.5v25M18 2.5 4.5 18m5.3-5.5 9 15",
    "?": "M4.3 8.5C4.3.5 17.7.3 17.7 8.5 17.7 14 11 13.5 11 19.5m0 7.9v.1",
}

SUIT_OUTLINES = {
    "C": "M39 41a21 21 0 1 1 22 0l-5 9 8-4a21 21 0 1 1-6 20l-5-5c0 19 5 30 14 37H33c9-7 14-18 14-37"
    "l-5 5a21 21 0 1 1-6-20l8 4z",
    "D": "M50 1q18 27 40 49Q68 72 50 99 32 72 10 50 32 28 50 1z",
    "H": "M50 95C38 77 4 57 4 31 4 15 15 7 27 7c11 0 19 7 23 18 4-11 12-18 23-18 12 0 23 8 23 24"
    " 0 26-34 46-46 64z",
    "S": "M50 2c12 18 45 36 45 58 0 13-9 21-20 21-9 0-16-4-21-11 1 13 5 22 13 28H33c8-6 12-15 13-28"
    "-5 7-12 11-21 11C14 81 5 73 5 60 5 38 38 20 50 2z",
}


def ranks_svg(ink: str) -> str:
    """All of them in a strip, so that no move has to wait for a rank to be decoded."""
    pen = f"fill='none' stroke='{ink}' stroke-width='4.7' stroke-linecap='round'"
    paths = "".join(
        f"<path transform='translate({index * CELL + 1})' d='{strokes}'/>"
        for index, strokes in enumerate(RANK_STROKES.values())
    )
    # Stretched to its box, or a side rounded to whole pixels would shift the far cells.
    body = f"<g {pen} stroke-linejoin='round'>{paths}</g>"
    return svg(CELL * len(RANK_STROKES), CELL, body, fit="none")


def suit_svg(letter: str, ink: str) -> str:
    return svg(100, 100, f"<path fill='{ink}' d='{SUIT_OUTLINES[letter]}'/>")


def svg(width: int, height: int, body: str, fit: str = "xMidYMid") -> str:
    frame = f"viewBox='0 0 {width} {height}' preserveAspectRatio='{fit}'"
    return f"<svg xmlns='http://www.w3.org/2000/svg' {frame}>{body}</svg>"
