"""Which command a key gives. The arrow keys are in `focus`."""

LETTERS = {"d": "draw", "h": "hint", "u": "undo", "r": "redo", "t": "describe", "?": "keys"}
WITH_CONTROL = {"z": "undo", "Z": "redo", "y": "redo"}  # a capital means Shift
ALWAYS = {"Escape": "cancel"}
STEPS = {"ArrowLeft": "previous", "ArrowRight": "next"}  # of a review or a solution


def command_of(key: str, code: str, *, control: bool, shift: bool, letters: bool) -> str | None:
    if not key.isascii() and code.startswith("Key"):  # as on a Russian layout: go by the position
        key = code.removeprefix("Key")
    if control:
        return WITH_CONTROL.get(key.upper() if shift else key.lower())
    return ALWAYS.get(key) or (LETTERS.get(key.lower()) if letters else None)
