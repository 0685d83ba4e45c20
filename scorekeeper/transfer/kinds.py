"""Tells a club export from a score sheet."""

CLUB_FILE_BY_PAGE, CLUB_FILE_BY_COMMAND = 20 * 2**20, 200 * 2**20
# White space, byte order marks, and the zero bytes of UTF-16 and UTF-32.
_BEFORE_A_BRACE = b" \t\r\n\xef\xbb\xbf\xfe\xff\0"


def is_club_file(name: str, start: bytes) -> bool:
    """By its name, so that the JSON reader says what is wrong with it, or else by a first brace in any encoding."""
    return name.lower().endswith(".json") or start.lstrip(_BEFORE_A_BRACE).startswith(b"{")
