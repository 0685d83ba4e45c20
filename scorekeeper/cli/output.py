"""What the commands print."""

import json
import sys
import unicodedata
from collections.abc import Sequence

REFUSED = 1


def print_json(value: object) -> None:
    print(json.dumps(value))


def _width(text: str) -> int:
    """In a terminal an accent takes no column of its own, and a Chinese character takes two."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text if not unicodedata.combining(char)
    )


def print_table(rows: Sequence[Sequence[str]], words: int = 1) -> None:
    """The first `words` columns are set to the left, and the figures after them to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (cell + gaps[at] if at < words else gaps[at] + cell for at, cell in enumerate(row))
        print("  ".join(cells).rstrip())


def refuse(causes: Sequence[str]) -> int:
    """Prints why the rules refuse something, and returns the exit status."""
    for cause in causes:
        print(f"scorekeeper: {cause}", file=sys.stderr)
    return REFUSED if causes else 0
