"""The `scorekeeper` command. A command's module is imported only when it runs, so `score` never starts Django."""

import argparse
import io
import keyword
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rules import limits
from rules.reading import Unreadable
from scorekeeper.failure import Failure

WRONG_CALL = 2


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _teams(text: str) -> int:
    """0 stands for all that a sheet lists together."""
    if text == "all":
        return 0
    if not (text.isdecimal() and 2 <= int(text) <= limits.SIDES):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 2 to {limits.SIDES}, or all")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scorekeeper", description="The score pad for Hand and Foot. With no command, it serves."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, *, json: bool = False) -> argparse.ArgumentParser:
        each = commands.add_parser(name, help=does, description=does)
        if json:
            each.add_argument("--json", action="store_true", help="print JSON and nothing else")
        return each

    serve = command("serve", "serve the score pad to the phones at the table (--host, --port, --demo)")
    serve.add_argument("--host", metavar="H", help="the address to listen on (default: all; loopback when hosted)")
    serve.add_argument("--port", metavar="N", type=_port, default=8000, help="default: 8000; 0 picks a free one")
    serve.add_argument("--demo", action="store_true", help="serve a made-up club from a throwaway folder")

    score = command("score", "score a game file", json=True)
    score.add_argument("file", metavar="FILE")

    opening = command("opening", "check an opening", json=True)
    opening.add_argument("--profile", metavar="KEY_OR_FILE", default="classic", help="default: classic")
    opening.add_argument("--round", metavar="N", type=int, default=1, help="default: 1")
    opening.add_argument("--score", metavar="S", type=int, default=0, help="the team's total before the round")
    opening.add_argument("melds", metavar="MELD", nargs="+", help='one meld, in quotes: "K K K 2"')

    draw = command("draw", "draw the tables for a club night", json=True)
    draw.add_argument("--games", metavar="N", type=int, default=1, help="default: 1")
    draw.add_argument("--rest", action="store_true", help="keep every table at four; the others sit out in turn")
    draw.add_argument("--seed", metavar="S", type=int, help="the same seed gives the same draw (default: random)")
    draw.add_argument("names", metavar="NAME", nargs="+", help='one player, in quotes if need be: "Mary Ann"')

    links = command("links", "print each club's join links", json=True)
    links.add_argument("--club", metavar="NAME", help="a club's name or id")

    standings = command("standings", "print a club's standings", json=True)
    standings.add_argument("--club", metavar="NAME", required=True, help="a club's name or id")
    standings.add_argument("--season", metavar="NAME", help="default: all time")

    load = command("import", "read a score sheet, a game file or a club export")
    load.add_argument("file", metavar="FILE")
    load.add_argument("--club", metavar="NAME", required=True, help="a club's name or id; a new name starts a club")
    load.add_argument("--season", metavar="NAME", help="put the games in this season; a new name makes one")
    load.add_argument(
        "--map",
        metavar="FIELD=COLUMN",
        action="append",
        default=[],
        help="what a sheet's column is, such as date, side, score or ignore; games or ignore for a worksheet",
    )
    load.add_argument("--dates", choices=["day-first", "month-first"], help="how to read a date such as 3/4/2026")
    load.add_argument("--scores", choices=["each", "running"], help="each round's own score, or running totals")
    load.add_argument("--zeros", choices=["absent", "played"], help="what a 0 in a player's column means")
    load.add_argument("--rows", choices=["games", "rounds"], help="what the rows are, where no column says")
    load.add_argument("--teams", metavar="N", type=_teams, help="teams at a table: 2 to 8, or all that are listed")
    load.add_argument("--dry-run", action="store_true", help="say what would be added, and write nothing")

    export = command("export", "write a club as .json, or its games as .csv or .xlsx")
    export.add_argument("file", metavar="FILE")
    export.add_argument("--club", metavar="NAME", required=True, help="a club's name or id")

    command("backup", "copy the whole server to a file, safely while it runs").add_argument("file", metavar="FILE")
    command("restore", "replace the whole server with a backup").add_argument("file", metavar="FILE")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe can't encode every name, and that is no reason to stop.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    options = _parser().parse_args(words)
    try:
        module = options.command + ("_" if keyword.iskeyword(options.command) else "")
        return int(import_module(f"scorekeeper.cli.{module}").run(options))
    except (Failure, Unreadable) as error:
        for line in str(error).splitlines():
            print(f"scorekeeper: {line}", file=sys.stderr)
        return WRONG_CALL
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
