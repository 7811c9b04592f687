"""The `cairn-solitaire` command."""

import argparse
import math
import os
import sys
from contextlib import suppress
from pathlib import Path

from game.cli.answer import BEST_SCORE, NO_PEEKING, SHORTEST
from game.cli.solve import solve
from game.deals.inputs import DealError
from game.rules import GAMES, GOAL_NAMES, OPEN_GOALS, Goal

BAD_INPUT, INTERRUPTED = 2, 130
SEARCHES = {
    SHORTEST: "find the win with the fewest moves",
    BEST_SCORE: "find the win with the highest score (under streaks or points)",
    NO_PEEKING: "show the coach's game, from visible cards (TriPeaks)",
}
GOALS = {name.lower(): goal for name, goal in OPEN_GOALS.items()} | {"t": Goal("10")}


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _goal(text: str) -> Goal:
    if text.lower() not in GOALS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(GOAL_NAMES)}")
    return GOALS[text.lower()]


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="cairn-solitaire",
        description="TriPeaks and Pyramid solitaire. With no command, it plays.",
    )
    commands = parser.add_subparsers(dest="command", required=True)

    play = commands.add_parser("play", help="serve the game on this computer")
    play.add_argument("--port", type=_port, default=8000, help="default 8000; 0 takes a free one")
    play.add_argument("--no-browser", action="store_true", help="only print the address")

    writing = commands.add_parser("export", help="write the site out, for any static host")
    writing.add_argument("folder", metavar="DIR", type=Path)

    solving = commands.add_parser("solve", help="solve a deal, a position, a puzzle or a challenge")
    solving.add_argument("game", type=str.lower, choices=GAMES)
    solving.add_argument("file", metavar="FILE", nargs="?", default="-", help="default: stdin")
    solving.add_argument("--each-line", action="store_true", help="read one deal a line")
    solving.add_argument("--rules", metavar="WORDS", help="house rules, such as passes-3,strict")
    solving.add_argument("--goal", type=_goal, help="clear, cards, score, or a rank such as 7 or K")
    solving.add_argument("--seconds", type=_seconds, metavar="N", help="give the best line by then")
    searches = solving.add_mutually_exclusive_group()
    for flag, does in SEARCHES.items():
        searches.add_argument(flag, dest="search", action="store_const", const=flag, help=does)
    solving.add_argument("--json", action="store_true", help="print one JSON object a deal")

    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["play", *words]
    if words[0] == "solve":  # before Python 3.12, parse_args misses a FILE that follows a flag
        return solving.parse_intermixed_args(words[1:], argparse.Namespace(command="solve"))
    return parser.parse_args(words)


def _refuse(error: Exception) -> int:
    print(f"cairn-solitaire: {error}", file=sys.stderr)
    return BAD_INPUT


def _play_or_export(options: argparse.Namespace) -> int:
    from game.cli.site import SiteError, export, find_site, serve  # kept out of `solve`'s start

    try:
        if options.command == "export":
            export(find_site(), options.folder)
        else:
            serve(find_site(), options.port, open_browser=not options.no_browser)
    except SiteError as error:
        return _refuse(error)
    return 0


def main(arguments: list[str] | None = None) -> int:
    options = _parse(sys.argv[1:] if arguments is None else arguments)
    try:
        if options.command == "solve":
            return 0 if solve(options) else BAD_INPUT
        return _play_or_export(options)
    except DealError as error:
        return _refuse(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # piped into `head`; the final flush must not fail as well
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
