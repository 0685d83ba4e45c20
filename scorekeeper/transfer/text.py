"""Text as editors and spreadsheets save it."""

from charset_normalizer import from_bytes

# With every encoding to choose from, short files come out garbled.
_ENCODINGS = ["ascii", "utf_8", "cp1252", "cp1251", "utf_16", "utf_32"]
_ENCODINGS += ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, steps=100, threshold=1.0, preemptive_behaviour=False)
    # Not `.best()`, which gives a near tie to Cyrillic, and so reads a José above rows of figures as "Josй".
    ranked = sorted(readings, key=lambda each: (each.encoding != "utf_8", each.chaos, _ENCODINGS.index(each.encoding)))
    return str(ranked[0]) if ranked else None
