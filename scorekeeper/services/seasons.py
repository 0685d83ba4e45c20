"""Making, changing, closing and removing seasons."""

from dataclasses import asdict, dataclass
from datetime import date

from django.db import transaction
from django.utils.dateformat import format as format_date

from rules.standings import Ranking
from rules.words import listed
from scorekeeper.events.base import Nothing
from scorekeeper.events.seasons import (
    Closed,
    ClosedWith,
    SavedTerms,
    SeasonClosed,
    SeasonRemoved,
    SeasonSaved,
    SeasonTerms,
)
from scorekeeper.failure import Refused
from scorekeeper.models import Season
from scorekeeper.models.keys import name_key
from scorekeeper.queries.standings import Standings
from scorekeeper.services.writes import Sender, Write, lock_club


@dataclass(frozen=True)
class Terms:
    name: str
    starts: date | None = None
    ends: date | None = None
    ranking: str = Ranking.by
    best_of: int = Ranking.best_of
    minimum_games: int = Ranking.minimum

    @classmethod
    def of(cls, season: Season) -> "Terms":
        return cls(season.name, season.starts, season.ends, season.ranking, season.best_of, season.minimum_games)

    def state(self) -> SeasonTerms:
        return SeasonTerms(**asdict(self))


def _afresh(season: Season) -> Season:
    if found := Season.objects.filter(pk=season.pk).first():
        return found
    raise Refused(f"The season {season} has just been removed.")


def _day(day: date) -> str:
    return format_date(day, "j M Y")


@transaction.atomic
def save(*, season: Season | None, terms: Terms, by: Sender) -> Season:
    """With no season, makes one."""
    lock_club(by.club)
    write = Write(by, SeasonSaved, season and season.id, asdict(terms))
    if (event := write.already_made()) and (
        made := by.club.seasons.filter(pk=SeasonSaved.read(event).after.id).first()
    ):
        return made
    season = _afresh(season) if season else None
    before = Terms.of(season).state() if season else Nothing()
    season = season or Season(club=by.club)
    if before == terms.state():
        return season
    if season.closed and terms.starts and not terms.ends:
        raise Refused("A closed season needs a last day, or new games would fall in it. Give one, or open it again.")
    for other in by.club.seasons.exclude(pk=season.pk):
        if other.key == name_key(terms.name):
            raise Refused(f"The club already has a season called {other.name}. Choose another name.")
        if (
            other.starts
            and terms.starts
            and other.starts <= (terms.ends or date.max)
            and terms.starts <= (other.ends or date.max)
        ):
            until = f"to {_day(other.ends)}" if other.ends else "with no end yet"
            raise Refused(f"Those dates overlap {other.name}, from {_day(other.starts)} {until}. Change one of them.")
    for name, value in asdict(terms).items():
        setattr(season, name, value)
    season.key = name_key(terms.name)
    season.save()
    write.record(SeasonSaved(before=before, after=SavedTerms(**asdict(terms), id=season.id)))
    return season


@transaction.atomic
def close(*, season: Season, closed: bool, by: Sender) -> None:
    """A season that would run past today ends today. `closed=False` opens it again."""
    lock_club(by.club)
    season = _afresh(season)
    write = Write(by, SeasonClosed, season.id, closed)
    if season.closed == closed or write.already_made():
        return
    if closed and season.starts:
        season.ends = max(min(season.ends or date.max, by.club.today()), season.starts)
    season.closed = closed
    season.save()
    champions = listed(map(str, Standings(by.club, season).champions)) if closed else ""
    after = ClosedWith(name=season.name, closed=closed, champions=champions)
    write.record(SeasonClosed(before=Closed(closed=not closed), after=after))


@transaction.atomic
def remove(*, season: Season, by: Sender) -> None:
    """Its games stay, and still count for all time."""
    lock_club(by.club)
    if by.club.seasons.filter(pk=season.pk).delete()[0]:
        Write(by, SeasonRemoved, season.id).record(SeasonRemoved(before=Terms.of(season).state()))
