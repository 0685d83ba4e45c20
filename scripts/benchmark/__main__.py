"""Reads the arguments, and runs the parts."""

import signal
import sys
import tempfile
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from benchmark import busy, drawing, everything, importing, load, pages, requests, standings
from benchmark.clubs import Clubs
from benchmark.report import Failed, Row, machine

PARTS: dict[str, Callable[[Clubs, Namespace], list[Row]]] = {
    "pages": pages.run,
    "requests": requests.run,
    "standings": standings.run,
    "club": everything.run,
    "busy": busy.run,
    "draw": drawing.run,
    "load": load.run,
    "crowd": load.crowd,
    "import": importing.run,
}


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise ArgumentTypeError(f"give a number from {least:,} to {most:,}")
        return int(text)

    return number


def _options() -> Namespace:
    parser = ArgumentParser(prog="bench.py", description="Measures Scorekeeper on 127.0.0.1.", allow_abbrev=False)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all of them by default")
    for name, least, default, most, meaning in (
        ("--games", 100, 1000, 2000, "games in the smaller club; the larger has ten times as many"),
        ("--tables", 1, 100, load.MOST_TABLES, "tables in the load, each with four phones"),
        ("--seconds", 10, 60, 600, "how long the load lasts"),
        ("--rounds", 1, 1, 4, "rounds that each table counts during the load"),
    ):
        parser.add_argument(name, type=_between(least, most), default=default, help=f"{meaning} ({default})")
    parser.add_argument("--postgres", metavar="URL", help="run the load with two processes on this empty database")
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"{unknown[0]} is not a part; choose from {', '.join(PARTS)}")
    return options


def main() -> int:
    options, missed = _options(), False
    # Being stopped by the system unwinds like Ctrl-C, so the servers and the folder go too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(machine())
    with tempfile.TemporaryDirectory(prefix="scorekeeper-bench-", ignore_cleanup_errors=True) as folder:
        clubs = Clubs(Path(folder))
        for part in dict.fromkeys(options.parts or PARTS):
            print(f"\n{part}", flush=True)
            for row in PARTS[part](clubs, options):
                print(row, flush=True)
                missed |= row.holds is False
    return int(missed)


try:
    sys.exit(main())
except Failed as failure:
    print(f"bench: {failure}", file=sys.stderr)
    sys.exit(2)
except KeyboardInterrupt:
    sys.exit(130)
