"""What the commands print."""

import json
import sys
from collections.abc import Sequence

REFUSED = 1


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(rows: Sequence[Sequence[str]], words: int = 1) -> None:
    """The first `words` columns are set to the left, and the figures after them to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell.ljust(widths[at]) if at < words else cell.rjust(widths[at]) for at, cell in enumerate(row))
        print("  ".join(cells).rstrip())


def refuse(causes: Sequence[str]) -> int:
    """Prints why the rules refuse something, and returns the exit status."""
    for cause in causes:
        print(f"scorekeeper: {cause}", file=sys.stderr)
    return REFUSED if causes else 0
