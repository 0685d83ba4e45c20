"""The demo's club nights: last week's, and one that is under way."""

import random
from collections.abc import Sequence
from datetime import date, timedelta

from django.utils import timezone

from rules.night import Format
from scorekeeper.cli.demo_play import play
from scorekeeper.models import Night
from scorekeeper.queries import nights as queries
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.nights import attendance, door_prize, draws, nights, slips, wishes
from scorekeeper.services.writes import Sender

_NEWCOMERS = ["Ida", "Joan", "Kit", "Lou", "Mae", "Ned", "Olive", "Pete", "Rosa", "Sam", "Tess", "Walt"]
_SETUP = Format(games=2, minutes=90)
_MINUTES_GONE = 55
_TOTALS = range(9_000, 18_000, 5)


def last_week(regulars: Sequence[str], by: Sender) -> None:
    """Three tables of four, on paper."""
    night = _start(by.club.today() - timedelta(days=6), [*regulars, *_NEWCOMERS][:12], by)
    luck = random.Random(11)
    for number in (1, 2):
        _type_slips(night, _draw(night, number, by), luck, by)
    door_prize.draw(night=night, seed=1, by=by)


def tonight(regulars: Sequence[str], by: Sender) -> None:
    """Three tables of four and one of three. The demo's own player is at one that is still playing."""
    night = _start(by.club.today(), [*regulars, *_NEWCOMERS][:15], by)
    named = by.club.players.get
    wishes.add(kind="pinned", player=named(name="Ida"), table=1, by=by)
    wishes.add(kind="apart", player=named(name="Joan"), other=named(name="Lou"), by=by)
    tables = _draw(night, 1, by)
    tables.sort(key=lambda table: not any(by.member.player in side for side in table.players))
    *on_phones, on_paper = tables
    for table, rounds in zip(on_phones, (2, 4, 3), strict=True):
        play(table.game, random.Random(table.game.table), by, rounds)
    _type_slips(night, [on_paper], random.Random(5), by)
    # These rounds took a moment to make up, and would have taken most of an hour to play.
    Night.objects.filter(pk=night.pk).update(started_at=timezone.now() - timedelta(minutes=_MINUTES_GONE))


def _start(day: date, names: Sequence[str], by: Sender) -> Night:
    night = nights.start(day=day, by=by)
    nights.change(night=night, terms=nights.Terms(day, _SETUP), by=by)
    attendance.add(night=night, names=names, by=by)
    return night


def _draw(night: Night, number: int, by: Sender) -> list[LoadedGame]:
    draws.draw(night=night, number=number, seed=number, by=by)
    return queries.load(night).tables(number)


def _type_slips(night: Night, tables: Sequence[LoadedGame], luck: random.Random, by: Sender) -> None:
    typed = {
        table.game.id: slips.Slip(tuple(luck.sample(_TOTALS, len(table.sides))), slips.Seen.of(table))
        for table in tables
    }
    slips.save(night=night, slips=typed, by=by)
