"""Bringing in a club export: as a new club, or to fill in what a club lacks."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import IntegrityError, transaction
from django.utils import timezone

from rules import limits
from rules.words import counted
from scorekeeper.events.club import ClubImported, Games
from scorekeeper.events.counts import Counted
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Import, Link, Member, Role
from scorekeeper.models.keys import new_id
from scorekeeper.queries.snapshot import one_moment
from scorekeeper.services import imports
from scorekeeper.services.writes import Sender, Write, lock_club
from scorekeeper.transfer.club.plan.known import Changed
from scorekeeper.transfer.club.plan.plan import Plan
from scorekeeper.transfer.club.schema import ClubFile
from scorekeeper.transfer.undo.clear import tidy

UNNAMED = "a club export"


@dataclass(frozen=True)
class Added:
    club: Club
    """Not saved, after a dry run for a new club."""
    games: int
    """Without those that come deleted."""
    players: int
    seasons: int
    versions: int
    nights: int
    wishes: int
    nights_filled_in: int
    """Those that the club had, without all of the file's attendance."""
    unplaced: int
    """Games that came without their night, because their table or one of their players was taken there."""
    deleted: int
    seated: int
    """The club's own games that were given their tables at a night."""
    entries: int
    """Of the club's history, outside its games."""
    known: int
    deleted_here: int
    changed: list[Changed]
    is_empty: bool

    @property
    def of_nights(self) -> list[str]:
        """In words, for a list of what was added."""
        told = {
            counted(self.nights, "club night"): self.nights,
            f"the attendance missing from {counted(self.nights_filled_in, 'club night')}": self.nights_filled_in,
            f"the club-night tables of {counted(self.seated, 'game')} that the club has": self.seated,
            f"{self.wishes} {'wish' if self.wishes == 1 else 'wishes'} for the draw": self.wishes,
        }
        return [words for words, count in told.items() if count]

    @property
    def in_words(self) -> list[str]:
        """All that there is some of. The history is named only if nothing else came."""
        told = {
            counted(self.games, "game"): self.games,
            counted(self.players, "player"): self.players,
            counted(self.seasons, "season"): self.seasons,
            f"{counted(self.versions, 'version')} of house rules": self.versions,
        }
        some = [words for words, count in told.items() if count] + self.of_nights
        if some or self.is_empty:
            return some
        if self.deleted:
            return [counted(self.deleted, "deleted game")]
        return [
            f"{counted(self.entries, 'line')} of the club's history" if self.entries else "the name of an old import"
        ]


def add_club(
    *,
    file: ClubFile,
    into: Club | None,
    name: str = "",
    by: Sender | None = None,
    dry_run: bool = False,
    batch: Import | None = None,
    different: Collection[str] = (),
) -> Added:
    """All or nothing. `batch` is the file's upload, or a row not yet saved that has its name. Raises Refused.

    The slow part, matching and scoring, is done before the lock is taken, so that tables wait only for the inserts.
    """
    club = into or _new_club(file, name)
    by = by if by and into else Sender(Member(club=club))
    if into and not dry_run:
        tidy(into)
    with one_moment():
        planned_for = into and _outline(into)
        plan = Plan(file, club, str(by.member), different)
    if not (dry_run or plan.is_empty):
        try:
            with transaction.atomic():
                if into:
                    lock_club(club)
                    # A sheet's games are hidden until it is done, so the plan could add them a second time.
                    imports.must_be_alone(club)
                    if _outline(club) != planned_for:
                        plan = Plan(file, club, str(by.member), different)
                else:
                    club.save(force_insert=True)
                    Link.objects.bulk_create(Link(club=club, role=role) for role in Role)
                if not plan.is_empty:
                    _write(plan, batch or Import(name=UNNAMED), club)
                    # A new club gets no entry, so that it is the very club that was exported.
                    if into:
                        Write(by, ClubImported, file.club.id).record(ClubImported(after=Games(games=_kept(plan))))
        except IntegrityError:
            raise Refused("The same records were being added elsewhere, so nothing was imported. Try again.") from None
        except Club.DoesNotExist:
            raise Refused("The club has just been deleted, so nothing was imported.") from None
    return Added(
        club,
        games=_kept(plan),
        players=len(plan.players.new),
        seasons=len(plan.seasons.new),
        versions=len(plan.rules.new),
        nights=len(plan.nights.new),
        wishes=len(plan.wishes),
        nights_filled_in=len(plan.who_came.added_to),
        unplaced=plan.tables.unplaced,
        deleted=len(plan.games) - _kept(plan),
        seated=len(plan.tables.seated),
        entries=sum(not row.game_id for row in plan.history.rows),
        known=plan.known.same,
        deleted_here=plan.known.deleted,
        changed=plan.known.changed,
        is_empty=plan.is_empty,
    )


def _kept(plan: Plan) -> int:
    return sum(not game.deleted for game in plan.games)


def _write(plan: Plan, batch: Import, club: Club) -> None:
    # A second press of the button, with other ticks, must not write over the record of the first.
    if club.imports.filter(pk=batch.pk).exclude(state=Import.State.UPLOADED).exists():
        batch = Import(name=batch.name)
    batch.made = plan.write().as_json()
    batch.club, batch.kind, batch.state = club, Import.Kind.CLUB, Import.State.SHOWN
    batch.at, batch.size, batch.file = timezone.now(), _kept(plan), b""
    batch.save()


def _new_club(file: ClubFile, name: str) -> Club:
    name = " ".join(name.split()) or file.club.name
    if len(name) > limits.NAME:
        raise Refused(f"A club's name can have at most {limits.NAME} characters.")
    taken = Club.objects.filter(pk=file.club.id).exists()
    return Club(**dict(file.club) | {"id": new_id() if taken else file.club.id, "name": name})


def _outline(club: Club) -> list[object]:
    """Changes when a plan would. Scoring a round does not change it."""
    return [
        club.events.filter(game=None).count(),
        club.events.filter(game__night__isnull=False).exclude(kind=Counted.kind).count(),
        set(club.nights.values_list("id", "revision")),
        set(club.players.values_list("id", "key")),
        set(club.seasons.values_list("id")),
        set(club.imports.values_list("id", "state")),
        set(club.games.values_list("id", "date", "order")),
    ]
