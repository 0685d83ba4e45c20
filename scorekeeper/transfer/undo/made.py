"""What an import added, as its row keeps it."""

from dataclasses import asdict, dataclass, field
from typing import Any, Self

from django.db.models import Q, QuerySet

from scorekeeper.models import Arrival, Club, Import


@dataclass
class Made:
    """Ids, all of them. This is stored, so a field can be added but never changed."""

    games: dict[str, int] = field(default_factory=dict)
    """Each with the revision that the import left it at."""
    added_to: dict[str, list[int]] = field(default_factory=dict)
    """The games that the club had, each with its revision before and after."""
    players: list[str] = field(default_factory=list)
    seasons: list[str] = field(default_factory=list)
    older_games: list[str] = field(default_factory=list)
    """The club's own that fall within those seasons' dates. They did without the seasons before."""
    versions: list[str] = field(default_factory=list)
    default_was: str = ""
    """The house rules that were the default, if the import's took their place."""
    sheets: list[str] = field(default_factory=list)
    nights: dict[str, int] = field(default_factory=dict)
    """Each with its revision."""
    seated: list[str] = field(default_factory=list)
    """The club's own games that were given their tables at a night."""
    attendance: list[int] = field(default_factory=list)
    """At the nights that the club had."""
    attendance_was: dict[str, list[Any]] = field(default_factory=dict)
    """The rests and the ticket before, and then after."""
    wishes: list[str] = field(default_factory=list)
    history: list[int] = field(default_factory=list)
    """The first and the last of the entries that came with the file."""
    arrivals: list[int] = field(default_factory=list)
    """The first and the last of each transaction. A phone's may lie between."""
    form: str = ""
    """The key of the form that loaded a game file, by which a second tap is known."""
    clearing: bool = False
    """It has been undone, and some of its rows are still to be removed."""

    @classmethod
    def by(cls, batch: Import) -> Self:
        return cls(**batch.made)

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value}

    def arrivals_in(self, club: Club) -> QuerySet[Arrival]:
        spans = [Q(pk__range=span) for span in zip(self.arrivals[::2], self.arrivals[1::2], strict=True)]
        return club.arrivals.filter(Q(*spans, _connector=Q.OR)) if spans else club.arrivals.none()
