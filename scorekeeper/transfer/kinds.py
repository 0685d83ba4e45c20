"""Tells a club export from a score sheet."""

from scorekeeper.transfer.text import decode

CLUB_FILE_BY_PAGE, CLUB_FILE_BY_COMMAND = 20 * 2**20, 200 * 2**20


def is_club_file(name: str, start: bytes) -> bool:
    """By its name, so that the JSON reader says what is wrong with it, or else by a first brace in any encoding."""
    if name.lower().endswith(".json"):
        return True
    for length in (64, 63, 62, 61):
        try:
            return decode(start[:length]).lstrip().startswith("{")
        except UnicodeDecodeError:
            continue
    return False
