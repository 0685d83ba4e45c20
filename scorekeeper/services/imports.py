"""A club has one import under way at a time, and whatever could pull a row from under it waits."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from scorekeeper.failure import Refused
from scorekeeper.models import Club, Import

STALLED_AFTER = timedelta(minutes=2)


def _writing(club: Club) -> QuerySet[Import]:
    return club.imports.filter(state=Import.State.WRITING)


def is_under_way(club: Club) -> bool:
    """One that has stalled is given up here, so that it can't wake and go on."""
    stalled = _writing(club).filter(at__lt=timezone.now() - STALLED_AFTER)
    if stalled.exists():
        stalled.update(state=Import.State.FAILED)
    return _writing(club).exists()


def must_be_alone(club: Club) -> None:
    """With the club locked."""
    if is_under_way(club):
        raise Refused("Another import is under way in this club. Try again when it has finished.")


def must_wait(club: Club) -> None:
    """With the club locked. An import writes a few games at a time, and may be about to use any player or season."""
    if is_under_way(club):
        raise Refused("An import is under way in this club. Try again when it has finished.")
