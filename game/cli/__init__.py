"""The `cairn-solitaire` command."""

import argparse
import math
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.cli.answer import Search
from game.cli.errors import BAD_INPUT, CommandError
from game.cli.site import export, find_site, serve
from game.cli.solve import Request, solve
from game.deals.errors import DealError
from game.deals.house_rules import read_house_rules
from game.rules.games import GAMES
from game.rules.goal import CLEAR, GOAL_NAMES, Goal

INTERRUPTED = 130
SEARCHES = {
    Search.SHORTEST: "find the win with the fewest moves",
    Search.BEST_SCORE: "find the win with the highest score (under streaks or points)",
    Search.NO_PEEKING: "show the coach's game, from visible cards (TriPeaks)",
}
GOALS = {name.lower(): Goal(name) for name in GOAL_NAMES} | {"clear": CLEAR, "t": Goal("10")}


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


def _parser() -> argparse.ArgumentParser:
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

    solving = commands.add_parser("solve", help="solve a deal, a position or a puzzle")
    solving.add_argument("game", type=str.lower, choices=GAMES)
    solving.add_argument("file", metavar="FILE", nargs="?", help="default: standard input")
    solving.add_argument("--each-line", action="store_true", help="read one deal a line")
    solving.add_argument("--rules", metavar="WORDS", help="house rules, such as passes-3,strict")
    solving.add_argument("--goal", type=_goal, help="clear, cards, score, or a rank such as 7 or K")
    solving.add_argument("--seconds", type=_seconds, metavar="N", help="give the best line by then")
    searches = solving.add_mutually_exclusive_group()
    for flag, does in SEARCHES.items():
        searches.add_argument(
            flag.value, dest="search", action="store_const", const=flag, help=does
        )
    solving.add_argument("--json", action="store_true", help="print one JSON object a deal")
    return parser


def _parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["play", *words]
    parser = _parser()
    options, left_over = parser.parse_known_args(words)
    # Before Python 3.12, argparse misses an optional FILE that follows a flag.
    is_file = len(left_over) == 1 and not left_over[0].startswith("--")
    if options.command == "solve" and options.file is None and is_file:
        options.file = left_over.pop()
    if left_over:
        parser.error(f"unrecognized arguments: {' '.join(left_over)}")
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parse(list(sys.argv[1:] if arguments is None else arguments))
    try:
        if options.command == "solve":
            game, words = options.game, options.rules
            rules = None if words is None else read_house_rules(game, words)
            request = Request(
                game, rules, options.goal, options.search, options.seconds, options.json
            )
            return solve(request, options.file, each_line=options.each_line)
        if options.command == "export":
            export(find_site(), options.folder)
        else:
            serve(find_site(), options.port, open_browser=not options.no_browser)
    except (CommandError, DealError) as error:
        print(f"cairn-solitaire: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # piped into `head`; the final flush must not fail as well
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
