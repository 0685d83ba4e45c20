"""The undo itself. One transaction takes everything out of sight."""

from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.db.models import F

from scorekeeper.events.club import ImportUndone, SheetGames
from scorekeeper.events.counts import Counted
from scorekeeper.failure import Refused
from scorekeeper.models import Attendance, Event, Game, Import, Night, Wish
from scorekeeper.services import history, imports
from scorekeeper.services.pad import arrivals
from scorekeeper.services.writes import Sender, Write, lock_club
from scorekeeper.transfer.sheets import undo as sheet_undos
from scorekeeper.transfer.undo.clear import NO_TABLE, chunks, tidy
from scorekeeper.transfer.undo.games import AddedTo
from scorekeeper.transfer.undo.made import Made
from scorekeeper.transfer.undo.plan import Plan

TAKEN_BACK = "import undone"
"""The request key of the entries that take back what a file did to one of the club's own games."""


def undo(*, batch: Import, by: Sender) -> int:
    """Any kind of import. Returns how many counts the game's rules would not let go after all. Raises Refused."""
    refused = 0
    with transaction.atomic():
        lock_club(by.club)
        if row := by.club.imports.filter(pk=batch.pk, state=Import.State.SHOWN).first():
            # That one is counting on these games and players.
            imports.must_be_alone(by.club)
            if row.kind == Import.Kind.SHEET:
                games = sheet_undos.take_out(row, by)
            else:
                # A count takes only its game's lock, and must not land in a game that is found to have none.
                own = Game.objects.select_for_update(no_key=True).filter(club=by.club)
                list(own.order_by("pk").values_list("pk"))
                plan = Plan(row)
                games, refused = plan.games.shown, _take_out(row, plan, by)
            Write(by, ImportUndone, row.id).record(ImportUndone(before=SheetGames(name=row.name, games=games)))
    tidy(by.club)
    return refused


def _take_out(batch: Import, plan: Plan, by: Sender) -> int:
    club, made = by.club, plan.made
    refused = sum(_take_back(each, by) for each in plan.added_to)
    for some in chunks(plan.games.going):
        Game.objects.filter(pk__in=some).update(batch=batch, season=None, **NO_TABLE)
    _forget_arrivals(batch, plan, by)
    _leave_the_nights(plan)
    Wish.objects.filter(pk__in=[row.pk for row in plan.wishes]).delete()
    club.seasons.filter(pk__in=[row.pk for row in plan.seasons.going]).delete()
    club.imports.filter(pk__in=made.sheets, games=None).delete()
    if made.history:
        # They tell of what happened in the file's club, and no longer of anything in this one.
        for entries in chunks(club.events.filter(game=None, pk__range=made.history).values_list("pk", flat=True)):
            Event.objects.filter(pk__in=entries).delete()
    left = Made(
        players=[row.id for row in (*plan.players.going, *plan.players.staying)],
        seasons=[row.id for row in plan.seasons.staying if row.id in made.seasons],
        older_games=made.older_games if plan.seasons.staying else [],
        versions=sorted(plan.versions),
        default_was=made.default_was,
        clearing=True,
    )
    Import.objects.filter(pk=batch.pk).update(state=Import.State.UNDONE, size=0, made=left.as_json())
    return refused


def _take_back(game: AddedTo, by: Sender) -> int:
    """As Undo in its history would. Returns how many counts were refused."""
    for event in game.going:
        try:
            history.undo(game=game.loaded.game, event=event, by=replace(by, key=TAKEN_BACK))
        except (history.ChangedSince, Refused):
            game.staying.append(event)
        else:
            # Or the same file would be taken for a retry, and add nothing.
            Event.objects.filter(pk=event.pk).update(request_key="")
    return sum(event.kind == Counted.kind for event in game.staying if event in game.going)


def _forget_arrivals(batch: Import, plan: Plan, by: Sender) -> None:
    """So that the file, or its phone, can bring the same changes again."""
    by.club.arrivals.filter(game__batch=batch).delete()
    stay = {event.request_key for each in plan.added_to for event in each.staying}
    whole = {game.id for game in plan.games.staying}
    own = plan.made.arrivals_in(by.club)
    going = [row for row in own if row.held or not (row.key in stay or row.game_id in whole)]
    # A phone's changes may be waiting behind the file's start of the same game.
    others = set(by.club.arrivals.filter(held=True).exclude(pk__in=own.values("pk")).values_list("sent_as", flat=True))
    going = [row for row in going if not (row.change["kind"] == "start" and row.sent_as in others)]
    for some in chunks(going):
        own.filter(pk__in=[row.pk for row in some]).delete()
    for asked_on in sorted({row.game_id for row in going if row.held and row.game_id}):
        with suppress(Refused):
            arrivals.mark(Game(pk=asked_on), by)


def _leave_the_nights(plan: Plan) -> None:
    made, touched = plan.made, {row.night_id for row in plan.attendance}
    staying = [row.id for row in plan.nights.staying]
    for some in chunks(made.seated):
        seated = Game.objects.filter(pk__in=some, night__isnull=False).exclude(night__in=staying)
        touched.update(seated.values_list("night", flat=True))
        seated.update(**NO_TABLE)
    for rows in chunks(plan.attendance):
        Attendance.objects.filter(pk__in=[row.pk for row in rows]).delete()
    for key, (before, after) in made.attendance_was.items():
        row = Attendance.objects.filter(night__club=plan.club, pk=key).first()
        if row and [row.rested, row.ticket] == after:
            row.rested, row.ticket = before
            row.save()
            touched.add(row.night_id)
    for nights in chunks(plan.nights.going):
        Night.objects.filter(pk__in=[row.pk for row in nights]).delete()
    for some in chunks({*touched, *staying}):
        Night.objects.filter(pk__in=some).update(revision=F("revision") + 1)
