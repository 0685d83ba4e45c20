"""What a merge of two players does to nights and wishes."""

from django.db.models import F

from scorekeeper.models import Attendance, Player


def fold(other: Attendance, *, into: Attendance) -> None:
    """Two names at one night turn out to be one person. Nothing is saved."""
    into.here, into.rested = into.here or other.here, sorted({*into.rested, *other.rested})
    into.ticket = min(filter(None, (into.ticket, other.ticket)), default=None)


def hand_over(duplicate: Player, into: Player) -> None:
    """With the club locked. Where both have a row or a wish of their own, the one who stays keeps theirs."""
    own = {each.night_id: each for each in into.attendance.all()}
    for each in duplicate.attendance.filter(night__in=own):
        fold(each, into=own[each.night_id])
        own[each.night_id].save()
        each.delete()
    duplicate.attendance.update(player=into)
    wished = {*into.wishes.values_list("other", flat=True), *into.wished_for.values_list("player", flat=True)}
    for wish in duplicate.wishes.all():
        if wish.other_id in wished:
            wish.delete()
    duplicate.wished_for.filter(player__in=filter(None, wished)).delete()
    duplicate.wishes.update(player=into)
    duplicate.wished_for.update(other=into)
    into.wishes.filter(other=F("player")).delete()
