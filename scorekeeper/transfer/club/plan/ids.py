"""The ids that a file's records have, or get, in a club."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from django.db.models import QuerySet

from scorekeeper.models.keys import ID_LENGTH, new_id

T = TypeVar("T")
_AT_ONCE = 900


class Ids:
    """A record keeps its id where that is free. Otherwise it gets one that the next import can work out again."""

    def __init__(self, club_id: str) -> None:
        self._club_id = club_id

    def _second(self, file_id: str) -> str:
        return hashlib.sha256(f"{self._club_id} {file_id}".encode()).hexdigest()[:ID_LENGTH]

    def find(self, file_id: str, in_club: Mapping[str, T]) -> T | None:
        return in_club.get(file_id) or in_club.get(self._second(file_id))

    def free(self, file_ids: Iterable[str], on_server: QuerySet[Any], field: str = "id") -> dict[str, str]:
        def taken(ids: list[str]) -> set[str]:
            batches = (ids[start : start + _AT_ONCE] for start in range(0, len(ids), _AT_ONCE))
            found = on_server.values_list(field, flat=True)
            return {each for batch in batches for each in found.filter(**{f"{field}__in": batch})}

        own = {each: each for each in file_ids}
        second = {each: self._second(each) for each in taken(list(own))}
        gone = taken(list(second.values())) | own.keys()
        return own | {each: new_id() if other in gone else other for each, other in second.items()}
