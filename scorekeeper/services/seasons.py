"""Making, changing, closing and removing seasons."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from datetime import date

from django.db import transaction
from django.utils import timezone

from rules.standings import Ranking
from rules.words import listed
from scorekeeper.events.base import Nothing
from scorekeeper.events.seasons import (
    Champions,
    Closed,
    ClosedWith,
    SavedTerms,
    SeasonClosed,
    SeasonRemoved,
    SeasonSaved,
    SeasonTerms,
    SettledOn,
    TitleSettled,
)
from scorekeeper.failure import Refused
from scorekeeper.models import Player, Season, Title
from scorekeeper.models.keys import name_key
from scorekeeper.queries.standings import Standings
from scorekeeper.services import boundaries, imports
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


def afresh(season: Season) -> Season:
    if found := Season.objects.filter(pk=season.pk).first():
        return found
    raise Refused(f"The season {season} has just been removed.")


@transaction.atomic
def save(*, season: Season | None, terms: Terms, by: Sender) -> Season:
    """With no season, makes one."""
    lock_club(by.club)
    write = Write(by, SeasonSaved, season and season.id, asdict(terms))
    if (event := write.already_made()) and (
        made := by.club.seasons.filter(pk=SeasonSaved.read(event).after.id).first()
    ):
        return made
    season = afresh(season) if season else None
    before = Terms.of(season).state() if season else Nothing()
    season = season or Season(club=by.club)
    if before == terms.state():
        return season
    others = list(by.club.seasons.exclude(pk=season.pk))
    if taken := next((other for other in others if other.key == name_key(terms.name)), None):
        raise Refused(f"The club already has a season called {taken.name}. Choose another name.")
    if season.closed and terms.starts and (terms.ends or date.max) > max(by.club.today(), season.ends or date.min):
        raise Refused(
            "A closed season needs a last day, today at the latest, or new games would fall in it. "
            "Give one, or open it again."
        )
    season.follows = boundaries.place(season, terms.starts, terms.ends, others)
    season.cut_short &= terms.ends == season.ends
    for name, value in asdict(terms).items():
        setattr(season, name, value)
    season.key = name_key(terms.name)
    season.save()
    boundaries.mend(by.club)
    write.record(SeasonSaved(before=before, after=SavedTerms(**asdict(terms), id=season.id)))
    return season


@transaction.atomic
def close(*, season: Season, closed: bool, by: Sender) -> None:
    """Fixes its champions. A season that would run past today ends today. `closed=False` takes both back."""
    lock_club(by.club)
    season = afresh(season)
    write = Write(by, SeasonClosed, season.id, closed)
    if season.closed == closed or write.already_made():
        return
    if closed and season.starts:
        season.planned_end, season.ends = season.ends, max(min(season.ends or date.max, by.club.today()), season.starts)
        season.cut_short = season.ends != season.planned_end
    elif not closed and (planned := _planned_end(season)) != season.ends:
        season.ends, season.cut_short = boundaries.room_until(season, planned), False
    winners = Standings(by.club, season).leaders if closed else []
    season.closed, season.closed_at = closed, timezone.now() if closed else None
    _award(season, winners)
    boundaries.mend(by.club)
    champions = listed(map(str, winners))
    after = ClosedWith(name=season.name, closed=closed, champions=champions)
    write.record(SeasonClosed(before=Closed(closed=not closed), after=after))


def _planned_end(season: Season) -> date | None:
    """The last day that it had before its closing. Of one that came closed, only the history may know."""
    if season.cut_short:
        return season.planned_end
    rows = season.club.events.filter(game=None, kind=SeasonSaved.kind, after__id=season.id).order_by("-at", "-id")
    for saved in map(SeasonSaved.read, rows if season.ends else ()):
        if isinstance(saved.before, Nothing) or saved.before.ends != saved.after.ends:
            # An import may have brought the history of another club's season of this name.
            is_this_one = saved.after.starts == season.starts
            was_cut = (saved.after.ends or date.max) > (season.ends or date.max)
            return saved.after.ends if is_this_one and was_cut else season.ends
    return season.ends


def _award(season: Season, winners: Sequence[Player]) -> None:
    season.titles.all().delete()
    Title.objects.bulk_create(Title(season=season, player=player) for player in winners)
    season.passed_over = None
    season.save()


@transaction.atomic
def settle(*, season: Season, move: bool, seen: Collection[str], by: Sender) -> None:
    """Moves the title to whoever is first now, or leaves it. `seen` are the ids of those whom the owner saw first."""
    lock_club(by.club)
    standings = Standings(by.club, season := afresh(season))
    write, first = Write(by, TitleSettled, season.id, move), sorted(player.id for player in standings.leaders)
    had = standings.champions
    if first == sorted(player.id for player in had) or write.already_made():
        return
    if first != sorted(seen):
        raise Refused(f"First place in {season} has just changed again, so the title was left. Here is how it stands.")
    if move:
        _award(season, standings.leaders)
    else:
        season.passed_over = first
        season.save()
    before, after = (listed(map(str, each)) for each in (had, standings.leaders if move else had))
    write.record(TitleSettled(before=Champions(champions=before), after=SettledOn(name=season.name, champions=after)))


@transaction.atomic
def remove(*, season: Season, by: Sender) -> None:
    """Its games stay, and still count for all time."""
    lock_club(by.club)
    if found := by.club.seasons.filter(pk=season.pk).first():
        imports.must_wait(by.club)
        found.followers.update(follows=found.follows)
        by.club.games.filter(after=found).update(after=found.follows)
        Write(by, SeasonRemoved, found.id).record(SeasonRemoved(before=Terms.of(found).state()))
        found.delete()
        boundaries.mend(by.club)
