"""Scores and sides as they are written in a cell."""

import re
import unicodedata
from functools import lru_cache

from rules import limits
from rules.words import number

UNSAVED = "\0"
"""Stands for a formula with no saved value. No cell can hold it otherwise."""

STATISTICS = r"best|worst|high|highest|low|lowest|top|most|fewest|max|min|averages?|avg|mean|median"
_LONGEST_SUM = 200
_NOTHING = frozenset(("", "n/a", "na", "null", "none", "dnp", "absent", "sat out"))
_MINUS_SIGNS = str.maketrans("−–—‐‑‒﹣－", "--------")
_GROUPED = r"[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})?"
_TERM = re.compile(rf"\s*(?P<sign>[+-]?)\s*(?P<digits>{_GROUPED}|\d{{1,12}})(?:[.,](?:0{{1,2}}|0{{4,}}))?\s*(?=[+-]|$)")
_TOTAL = re.compile(
    r"((grand|sub|game|final|season|year|night|overall|all[ -]time|\d{4})[ -]?)?(game #?\d+ )?(totals?|tot)"
    r"( scores?| points)?|sum|final( scores?)?",
    re.IGNORECASE,
)
_SUMMARY = re.compile(
    r"wins|(games )?(won|lost|played)|losses|winners?|diff|difference|margin|lead|rank|place|"
    r"running( total| score)?|cumulative( total)?|(total )?so far|total wins|"
    rf"({STATISTICS})( scores?| games?| points)?",
    re.IGNORECASE,
)
_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|ERROR!|SPILL!|##+)")
_ROUND = re.compile(r"\D{0,12}(\d{1,4})(?:[.,]0+)?(?:\D{0,12}| ?\(.*\))")
_ROUND_WORDS = "one two three four five six|first second third fourth fifth sixth|i ii iii iv v vi"
_ROUNDS = {word: at for words in _ROUND_WORDS.split("|") for at, word in enumerate(words.split(), 1)}
_AROUND_A_GAMES_NUMBER = re.compile(r"^(game|#) ?#?0*(?=\d)|^0+(?=\d+$)|(?<=\d)[.,]0+$")
_BETWEEN_PLAYERS = re.compile(r"\s*[&/+,]\s*(?:and\s+)?|\s+and\s+", re.IGNORECASE)


def is_blank(text: str) -> bool:
    return text.translate(_MINUS_SIGNS).strip("- ").casefold() in _NOTHING


def is_total(text: str) -> bool:
    return len(text) < 24 and bool(_TOTAL.fullmatch(text.strip("*:.= ")))


def is_summary(text: str) -> bool:
    """It labels a row that is worked out from the others, such as "Average"."""
    return len(text) < 24 and bool(_SUMMARY.fullmatch(text.strip("*:.= ")))


def is_failed(text: str) -> bool:
    """It is a formula that gave no value."""
    return text == UNSAVED or bool(_ERROR.fullmatch(text))


def checked(text: str) -> str:
    """Raises ValueError for a formula that gave no value."""
    if text == UNSAVED:
        raise ValueError("this formula has no saved value; open the file in a spreadsheet and save it")
    if is_failed(text):
        raise ValueError(f"{text[:40]} is a spreadsheet's error; put the value in its place")
    return text


def game_label(text: str) -> str:
    """ "Game 2", "#2", "02" and "2.0" are all "2". Raises ValueError."""
    return _AROUND_A_GAMES_NUMBER.sub("", unicodedata.normalize("NFKC", checked(text)[:200]).casefold())


def round_number(text: str) -> int:
    """Reads "2", "Round 2", "2nd", "2 (90)" and "Second". Raises ValueError."""
    if found := _ROUND.fullmatch(checked(text)):
        return int(found[1])
    if word := _ROUNDS.get(re.sub(r"round|hand| ", "", text.casefold())):
        return word
    raise ValueError(f"{text[:40]!r} is not a round's number")


def score(text: str) -> int:
    """Reads "4,280", "4.280", "(215)", "215-" and "=900+340". Scores are whole. Raises ValueError."""
    if text.isdecimal() and len(text) < 7:
        return int(text)
    plain = checked(text).translate(_MINUS_SIGNS).removeprefix("'").removeprefix("=").strip('" ')
    plain = re.sub(r"(?i) ?(pts\.?|points)$", "", plain)
    if re.fullmatch(r"\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d{4}", plain):
        raise ValueError(f"{text[:40]!r} is a date, not a score")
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


@lru_cache(maxsize=8192)
def _figure(text: str) -> int | None:
    try:
        return score(text)
    except ValueError:
        return None


def figure(text: str) -> int | None:
    """None for anything but a score."""
    return _figure(text) if 0 < len(text) <= _LONGEST_SUM else None


def is_score(text: str) -> bool:
    return figure(text) is not None


def players(text: str) -> tuple[str, ...]:
    """ "Ada & Ben" is two players. "=1+1" is one, since its parts are not names."""
    parts = _BETWEEN_PLAYERS.split(text[:500])
    return tuple(parts) if all(any(map(str.isalpha, part)) for part in parts) else (text,)
