"""How many books a stored count holds, without reading it as a whole tally. The records ask this of every round."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from rules import melds
from scorekeeper.models import Club, ProfileVersion


def counter(club: Club) -> Callable[[str, Mapping[str, Any]], int]:
    """Takes a game's version and a row's counts. It makes one query, and only if it meets melds."""

    @cache
    def versions() -> dict[str, ProfileVersion]:
        return ProfileVersion.objects.filter(profile__club=club).in_bulk()

    @cache
    def is_book(version: str, meld: str) -> bool:
        return melds.book_made(versions()[version].rules, melds.read_meld(meld)) is not None

    def books(version: str, counts: Mapping[str, Any]) -> int:
        return sum((*counts.get("books", {}).values(), *(is_book(version, meld) for meld in counts.get("melds", ()))))

    return books
