"""Bringing in a club export: as a new club, or to fill in what a club lacks."""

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
from scorekeeper.services.writes import Sender, Write, lock_club
from scorekeeper.transfer.club.plan.plan import Plan
from scorekeeper.transfer.club.schema import ClubFile
from scorekeeper.transfer.sheets.write import STALLED_AFTER


@dataclass(frozen=True)
class Added:
    club: Club
    """Not saved, after a dry run for a new club."""
    games: int
    players: int
    seasons: int
    versions: int
    nights: int
    wishes: int
    nights_filled_in: int
    """Those that the club had, without all of the file's attendance."""
    unplaced: int
    """Games that came without their night, because their table or one of their players was taken there."""

    @property
    def of_nights(self) -> list[str]:
        """In words, for a list of what was added."""
        told = {
            counted(self.nights, "club night"): self.nights,
            f"the attendance missing from {counted(self.nights_filled_in, 'club night')}": self.nights_filled_in,
            f"{self.wishes} {'wish' if self.wishes == 1 else 'wishes'} for the draw": self.wishes,
        }
        return [words for words, count in told.items() if count]


def add_club(
    *, file: ClubFile, into: Club | None, name: str = "", by: Sender | None = None, dry_run: bool = False
) -> Added:
    """All or nothing. Raises Refused.

    The slow part, matching and scoring, is done before the lock is taken, so that tables wait only for the inserts.
    """
    club = into or _new_club(file, name)
    by = by if by and into else Sender(Member(club=club))
    with one_moment():
        planned_for = into and _outline(into)
        plan = Plan(file, club, str(by.member))
    if not (dry_run or plan.is_empty):
        try:
            with transaction.atomic():
                if into:
                    lock_club(club)
                    _must_not_be_importing(club)
                    if _outline(club) != planned_for:
                        plan = Plan(file, club, str(by.member))
                else:
                    club.save(force_insert=True)
                    Link.objects.bulk_create(Link(club=club, role=role) for role in Role)
                plan.write()
                # A new club gets no entry, so that it is the very club that was exported.
                if into and not plan.is_empty:
                    Write(by, ClubImported, file.club.id).record(ClubImported(after=Games(games=len(plan.games))))
        except IntegrityError:
            raise Refused("The same records were being added elsewhere, so nothing was imported. Try again.") from None
        except Club.DoesNotExist:
            raise Refused("The club has just been deleted, so nothing was imported.") from None
    return Added(
        club,
        games=len(plan.games),
        players=len(plan.players.new),
        seasons=len(plan.seasons.new),
        versions=len(plan.rules.new),
        nights=len(plan.nights.new),
        wishes=len(plan.wishes),
        nights_filled_in=len(plan.who_came.added_to),
        unplaced=plan.tables.unplaced,
    )


def _new_club(file: ClubFile, name: str) -> Club:
    name = " ".join(name.split()) or file.club.name
    if len(name) > limits.NAME:
        raise Refused(f"A club's name can have at most {limits.NAME} characters.")
    taken = Club.objects.filter(pk=file.club.id).exists()
    return Club(**dict(file.club) | {"id": new_id() if taken else file.club.id, "name": name})


def _must_not_be_importing(club: Club) -> None:
    """A sheet's games are hidden until it is done, so the plan could add them a second time."""
    if club.imports.filter(state=Import.State.WRITING, at__gte=timezone.now() - STALLED_AFTER).exists():
        raise Refused("Another import is under way in this club. Try again when it has finished.")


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
