"""Tells a club export from a score sheet."""

from scorekeeper.formats.text import decode

CLUB_FILE_BY_PAGE, CLUB_FILE_BY_COMMAND = 20 * 2**20, 200 * 2**20


def is_club_file(start: bytes) -> bool:
    """By the file's first bytes: JSON starts with a brace, in any encoding."""
    for length in (64, 63, 62, 61):
        try:
            return decode(start[:length]).lstrip().startswith("{")
        except UnicodeDecodeError:
            continue
    return False
