"""JSON that Scorekeeper did not write. Listing its unknown keys one by one would help nobody."""

from rules.reading import Fault, Unreadable

_INSTEAD = "use a CSV or xlsx score sheet"
_OF_A_CLUB = {"format", "club", "seasons", "profiles", "sheets", "history"}


class Foreign(Unreadable):
    """No correction would make it one of ours."""


def must_be_ours(data: object) -> None:
    """A file with any sign of being ours passes, so that its reader can say just where the slip is."""
    if _is_from_bg_stats(data):
        raise Foreign(Fault((), f"it is another app's export (BG Stats), which Scorekeeper can't read; {_INSTEAD}"))
    if not _may_be_ours(data):
        cause = "it is not a club export or a game file, and may be another app's export, which Scorekeeper can't read"
        raise Foreign(Fault((), f"{cause}; {_INSTEAD}"))


def _is_from_bg_stats(data: object) -> bool:
    if not (isinstance(data, dict) and isinstance(plays := data.get("plays"), list)):
        return False
    scored = any(isinstance(play, dict) and play.keys() & {"playerScores", "gameRefId"} for play in plays)
    return scored or data.keys() >= {"players", "locations", "games"}


def _may_be_ours(data: object) -> bool:
    if isinstance(data, list):
        return not data or any(map(_is_a_game, data))
    if not isinstance(data, dict):
        return False
    games = data.get("games")
    listed = [each for each in games if isinstance(each, dict)] if isinstance(games, list) else []
    numbered = isinstance(data.get("format"), int)
    if _is_a_game(data) or any(map(_is_a_game, listed)) or len(data.keys() & _OF_A_CLUB) > 2:
        return True
    if data.keys() <= {"format", "from", "games", "club", "profile"}:
        return numbered or not listed
    return numbered and bool(data.keys() & {"club", "from", "profile", "books", "rounds"})


def _is_a_game(data: object) -> bool:
    if not isinstance(data, dict):
        return False
    rounds = data.get("rounds")
    entries = [each for row in rounds if isinstance(row, list) for each in row] if isinstance(rounds, list) else []
    return "sides" in data or data.keys() >= {"profile", "rounds"} or any(isinstance(each, dict) for each in entries)
