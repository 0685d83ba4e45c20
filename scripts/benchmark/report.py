"""What the benchmark prints."""

import os
import platform
import sqlite3
from dataclasses import dataclass

KB, MB = 1000, 1000**2


class Failed(Exception):
    """Something went wrong, so there is no figure to give."""


@dataclass(frozen=True)
class Row:
    what: str
    figure: str
    target: str = ""
    holds: bool | None = None
    """None for a figure that has no target."""

    def __str__(self) -> str:
        verdict = {True: "holds", False: "MISSES", None: ""}[self.holds]
        return f"  {verdict:<7}{self.what:<52} {self.figure:<40} {self.target}".rstrip()


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.2f} ms"


def times(what: str, seconds: float, against: float, most: float, of: str = "the baseline") -> Row:
    figure = f"{seconds / against:.2f}× ({milliseconds(seconds)} / {milliseconds(against)})"
    return Row(what, figure, f"at most {most}× {of}", seconds <= most * against)


def memory(what: str, peak: int, under: int) -> Row:
    return Row(what, f"{peak / MB:.0f} MB", f"under {under} MB", peak < under * MB)


def machine() -> str:
    software = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    return f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, {software}"
