"""Scores and sides as they are written in a cell."""

import re

from rules import limits
from rules.words import number

_MINUS_SIGNS = str.maketrans("−–—‐‑", "-----")
_GROUPED = r"[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})?"
_TERM = re.compile(rf"\s*(?P<sign>[+-]?)\s*(?P<digits>{_GROUPED}|\d{{1,12}})(?:[.,](?:0{{1,2}}|0{{4,}}))?\s*(?=[+-]|$)")
_TOTAL = re.compile(r"((grand|sub|game) ?)?totals?( scores?)?:?|sum:?|final( scores?)?:?", re.IGNORECASE)
_BETWEEN_PLAYERS = re.compile(r"\s*[&/+,]\s*(?:and\s+)?|\s+and\s+", re.IGNORECASE)


def is_blank(text: str) -> bool:
    return text.translate(_MINUS_SIGNS).strip("- ").casefold() in ("", "n/a", "na", "null", "none")


def is_total(text: str) -> bool:
    return len(text) < 20 and bool(_TOTAL.fullmatch(text))


def score(text: str) -> int:
    """Reads "4,280", "4.280", "(215)", "215-" and "=900+340". Scores are whole. Raises ValueError."""
    if text.isdecimal() and len(text) < 7:
        return int(text)
    plain = text.translate(_MINUS_SIGNS).removeprefix("'").removeprefix("=").strip('" ')
    negative = re.fullmatch(r"\(([^+-]+)\)|([^+-]+)-", plain)
    if negative:
        plain = f"-{negative[1] or negative[2]}"
    plain = re.sub(r"\+\s*-", "-", plain)
    value = at = 0
    while at < len(plain) or not at:
        if not (term := _TERM.match(plain, at)):
            raise ValueError(f"{text[:40]!r} is not a whole number")
        if re.fullmatch(r"\d{3}[.,]000", term["digits"]):
            raise ValueError(f"{text[:40]!r} could be thousands or decimals; write it in plain digits")
        value += int(term["sign"] + re.sub(r"\D", "", term["digits"]))
        at = term.end()
    if abs(value) > limits.TOTAL:
        raise ValueError(f"{number(value)} is past the limit of ±{number(limits.TOTAL)}")
    return value


def is_score(text: str) -> bool:
    try:
        score(text)
    except ValueError:
        return False
    return True


def players(text: str) -> tuple[str, ...]:
    """ "Ada & Ben" is two players. "=1+1" is one, since its parts are not names."""
    parts = _BETWEEN_PLAYERS.split(text[:500])
    return tuple(parts) if all(any(map(str.isalpha, part)) for part in parts) else (text,)
