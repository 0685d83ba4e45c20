"""The hidden values that a form is drawn with."""

import re
import secrets
from datetime import datetime

from rules import limits


def new_key() -> str:
    return secrets.token_hex(12)


def read_key(text: str | None) -> str:
    """A request with no good key is taken as one that has never been sent before."""
    return text if text and re.fullmatch(r"[A-Za-z0-9_-]{8,40}", text) else new_key()


def read_number(text: str | None, digits: int = 9) -> int:
    """A revision, a time, or a place in a list. Anything else is 0."""
    return int(text) if text and re.fullmatch(r"[0-9]+", text) and len(text) <= digits else 0


def read_moment(text: str | None) -> datetime | None:
    """A time with its zone, in a year that the databases can hold. Anything else is None."""
    try:
        moment = datetime.fromisoformat(text or "")
    except ValueError:
        return None
    return moment if moment.tzinfo and moment.year in limits.YEARS else None
