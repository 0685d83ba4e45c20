"""Dates as they are written in a cell. Whether 3/4 is in March is settled for a whole file, or asked."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from rules import limits

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"

_MONTHS = ("january february march april may june july august september october november december").split()  # noqa: SIM905
_TIME = re.compile(r"[T ,]+(at )?\d{1,2}:\d\d.*$")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? *", re.IGNORECASE)
_EITHER_WAY = re.compile(r"(\d{1,2}) ?[-/. ] ?(\d{1,2}) ?[-/. ] ?(\d{4}|\d\d)\.?")
_EXCEL_DAY_0 = date(1899, 12, 30)


class Ambiguous(ValueError):
    """The date can be read two ways, and nothing else in the file says which."""


def _bare(text: str) -> str:
    return _WEEKDAY.sub("", _TIME.sub("", text[:60].removeprefix("'")))


def order_of(texts: Iterable[str]) -> str:
    """One date such as 19/11 settles all the others. Empty if none does."""
    for text in texts:
        if (parts := _EITHER_WAY.fullmatch(_bare(text))) and (int(parts[1]) > 12) != (int(parts[2]) > 12):
            return DAY_FIRST if int(parts[1]) > 12 else MONTH_FIRST
    return ""


def day(text: str, order: str) -> date:
    """Raises ValueError, which may be Ambiguous."""
    year, month, of_month = _parts(text, order)
    if year < 100:
        year += 1900 if year >= limits.YEARS[0] % 100 else 2000
    if year not in limits.YEARS:
        raise ValueError(f"{text[:40]!r} is not in the years {limits.YEARS[0]} to {limits.YEARS[-1]}")
    try:
        return date(year, month, of_month)
    except ValueError:
        how = (
            f", read {order.replace('-', ' ')} like the others" if order and _EITHER_WAY.fullmatch(_bare(text)) else ""
        )
        lacks = f"{_MONTHS[month - 1].title()} {year} has no day {of_month}" if 1 <= month <= 12 else ""
        raise ValueError(f"{text[:40]!r} is not a date{how}: {lacks or f'there is no month {month}'}") from None


def in_year(text: str, year: str) -> date | None:
    """For a day and a month's name with no year. None for anything else."""
    bare = _bare(text)
    if not (re.search(r"[a-zA-Z]{3}", bare) and re.fullmatch(r"\D*\d\d?\D*", bare)):
        return None
    try:
        return day(f"{bare} {year}", "")
    except ValueError:
        return None


def is_date(text: str) -> bool:
    try:
        _parts(text, DAY_FIRST)
    except ValueError:
        return False
    return True


def _parts(text: str, order: str) -> tuple[int, int, int]:
    bare = _bare(text)
    if parts := re.fullmatch(r"(\d{4})[-/. ](\d{1,2})[-/. ](\d{1,2})\.?", bare) or re.fullmatch(
        r"(\d{4})(\d\d)(\d\d)", bare
    ):
        return int(parts[1]), int(parts[2]), int(parts[3])
    if parts := _EITHER_WAY.fullmatch(bare):
        first, second, year = map(int, parts.groups())
        if not order and first != second and max(first, second) <= 12 and min(first, second) > 0:
            ways = f"{first} {_MONTHS[second - 1].title()} or {second} {_MONTHS[first - 1].title()}"
            raise Ambiguous(f"{text[:40]!r} could be {ways}")
        return (year, first, second) if order == MONTH_FIRST else (year, second, first)
    if parts := re.fullmatch(r"(\d{5})(\.\d+)?", bare):
        serial = _EXCEL_DAY_0 + timedelta(days=int(parts[1]))
        return serial.year, serial.month, serial.day
    words, numbers = re.findall(r"[a-z]{3,}", bare.casefold()), re.findall(r"\d{1,4}", bare)
    months = [at for at, name in enumerate(_MONTHS, 1) if len(words) == 1 and name.startswith(words[0])]
    if months and len(numbers) == 2:
        of_month, in_year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return int(in_year), months[0], int(of_month)
    raise ValueError(f"{text[:40]!r} is not a date with a day, a month and a year")
