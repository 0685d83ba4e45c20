"""Tells a club export, a game file and a score sheet apart."""

CLUB_FILE_BY_PAGE, CLUB_FILE_BY_COMMAND = 20 * 2**20, 200 * 2**20
# White space, byte order marks, and the zero bytes of UTF-16 and UTF-32.
_BEFORE_A_BRACE = b" \t\r\n\xef\xbb\xbf\xfe\xff\0"


def is_club_file(name: str, start: bytes) -> bool:
    """Whether it is JSON, as a game file is too.

    By its name, so that the JSON reader says what is wrong with it, or else by a first brace in any encoding.
    """
    return name.lower().endswith(".json") or start.lstrip(_BEFORE_A_BRACE).startswith(b"{")


def is_named_as_a_sheet(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers"))


def holds_a_club(data: object) -> bool:
    return isinstance(data, dict) and "club" in data and "sides" not in data


def holds_games(data: object) -> bool:
    return isinstance(data, dict) and not holds_a_club(data) and bool(data.keys() & {"sides", "games", "profile"})
