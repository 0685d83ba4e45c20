"""Text as editors and spreadsheets save it."""

import re

from charset_normalizer import CharsetMatch, from_bytes

# With every encoding to choose from, short files come out garbled.
_BYTE_WISE = ["ascii", "utf_8", "cp1252", "cp1251"]
_ENCODINGS = [*_BYTE_WISE, "utf_16", "utf_32", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
_TWO_ALPHABETS = re.compile("[A-Za-z][\u0400-\u04ff]|[\u0400-\u04ff][A-Za-z]")


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, steps=100, threshold=2, preemptive_behaviour=False)
    best = min(readings, key=_rank, default=None)
    return None if best is None else str(best)


def _rank(reading: CharsetMatch) -> tuple[float, ...]:
    """The library's own `best` is made for prose. Among figures it reads José as "Josй", which splits a player."""
    name = reading.encoding
    garbled = name == "cp1251" and bool(_TWO_ALPHABETS.search(str(reading)))
    return name != "utf_8", garbled, name not in _BYTE_WISE, reading.chaos, _ENCODINGS.index(name)
