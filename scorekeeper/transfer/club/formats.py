"""Whether a record holds anything that the first release can't read."""

from collections.abc import Mapping
from typing import Any

_GAME_EVENTS = {"started", "details", "reordered", "ended", "deleted", "counted", "noted", "moved"}


def is_new(part: str, record: Mapping[str, Any]) -> bool:
    if part in ("nights", "wishes"):
        return True
    if part == "seasons":
        return record["ranking"] == "margin" or bool(record.keys() & {"follows", "planned_end", "champions"})
    if part == "games":
        return bool(record.keys() & {"note", "after"}) or any(
            "substitutes" in side or _has_melds(side["tallies"]) for side in record["sides"]
        )
    if part != "history":
        return False
    states = [record["before"], record["after"]]
    if record["game"]:
        return record["kind"] not in _GAME_EVENTS or any("note" in each for each in states) or _has_melds(states)
    # The first release keeps an entry about the club whose kind it doesn't know, but checks a season's ranking.
    return any(each.get("ranking") == "margin" for each in states)


def _has_melds(value: object) -> bool:
    """A club may have a kind of book whose key is "melds", but that holds a number."""
    if isinstance(value, dict):
        return isinstance(value.get("melds"), list) or any(map(_has_melds, value.values()))
    return isinstance(value, list) and any(map(_has_melds, value))
