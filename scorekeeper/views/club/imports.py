"""Bringing old records in: choosing a file, its preview, its progress, and undoing it."""

import io
import logging
import threading
from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from rules.game import play
from rules.presets import CLASSIC
from rules.reading import Unreadable
from rules.words import counted
from scorekeeper import access
from scorekeeper.models import Import, Member, Role
from scorekeeper.queries import seasons
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.transfer import kinds
from scorekeeper.transfer.club.file import read_club
from scorekeeper.transfer.club.write import add_club
from scorekeeper.transfer.sheets import plan as sheet_plans
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read import dates, files
from scorekeeper.transfer.sheets.read.headers import IGNORE
from scorekeeper.transfer.sheets.read.sheet import read_sheet

PREVIEWED, IMPORTED_AT_ONCE = 500, 300
COLUMN_CHOICES = {
    IGNORE: "Not used",
    "date": "Date",
    "game": "Game",
    "round": "Round number",
    "side": "Team or player",
    "score": "Score",
    "one round": "One round's score",
}


@form_page
def records(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    fault = ""
    if request.method == "POST":
        file = request.FILES.get("file")
        data = file.read(kinds.CLUB_FILE_BY_PAGE + 1) if file else b""
        most = kinds.CLUB_FILE_BY_PAGE if kinds.is_club_file((file and file.name) or "", data) else files.MOST_BYTES
        if file and 0 < len(data) <= most:
            batch = sheet_imports.upload(name=file.name or "", file=data, by=access.sender(request, member))
            return redirect("import", club_id, batch.id)
        fault = (
            f"That file is larger than the limit of {most // files.MB} MB."
            if data
            else "Choose a file with scores in it."
        )
    sheet_imports.tidy(member.club)
    done = (
        member.club.imports.filter(state__in=[Import.State.SHOWN, Import.State.WRITING]).defer("file").order_by("-at")
    )
    return render(request, "club/imports/records.html", {"member": member, "imports": done, "fault": fault})


@form_page
def one_import(request: HttpRequest, club_id: str, import_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    batch = get_object_or_404(member.club.imports, pk=import_id)
    if batch.state == Import.State.UPLOADED:
        return (_club_file if kinds.is_club_file(batch.name, bytes(batch.file[:64])) else _sheet)(
            request, member, batch
        )
    if request.method == "POST":
        return redirect(request.path)
    sheet_imports.tidy(member.club)
    writing = batch.state == Import.State.WRITING and timezone.now() - batch.at < sheet_imports.STALLED_AFTER
    context = {
        "member": member,
        "batch": batch,
        "writing": writing,
        "done": batch.games.count(),
        "corrected": batch.games.exclude(events=None).count(),
    }
    response = render(request, "club/imports/import.html", context)
    if writing:
        response["Refresh"] = "2"
    return response


def _club_file(request: HttpRequest, member: Member, batch: Import) -> HttpResponse:
    context: dict[str, object] = {"member": member, "batch": batch}
    try:
        file = read_club(io.BytesIO(batch.file), kinds.CLUB_FILE_BY_PAGE)
        with refusals_shown(request):
            added = add_club(
                file=file, into=member.club, by=access.sender(request, member), dry_run="import" not in request.POST
            )
            if "import" in request.POST:
                messages.success(request, f"Added {counted(added.games, 'game')} from {batch.name}.")
                return redirect(member.club)
            context["added"] = added
    except Unreadable as unreadable:
        context["faults"] = unreadable.faults
    return render(request, "club/imports/club_file.html", context)


def _sheet(request: HttpRequest, member: Member, batch: Import) -> HttpResponse:
    sent = request.POST
    columns = list(zip(sent.getlist("column"), sent.getlist("read_as"), sent.getlist("found_as"), strict=False))
    # Left alone, the picker says nothing, so the columns that it has no word for are still read.
    picked = any(now != found for _, now, found in columns)
    picks = {
        name: now
        for name, now, found in columns
        if picked and now in COLUMN_CHOICES and (now, found) != (IGNORE, IGNORE)
    }
    order = sent.get("dates", "") if sent.get("dates") in (dates.DAY_FIRST, dates.MONTH_FIRST) else ""
    sheet = read_sheet(bytes(batch.file), picks, order)
    different = sent.getlist("different")
    plan = sheet_plans.plan(member.club, [] if sheet.report.faults else sheet.games, different=different)
    same_as = {slip: name for slip, name in plan.lookalikes.items() if slip in sent.getlist("slip")}
    every = seasons.of_club(member.club)
    season = next((each.name for each in every if each.id == sent.get("season")), "")
    # What is imported must be what was previewed.
    seen = repr((sorted(picks.items()), order))
    if "import" in sent and plan.games and sent.get("seen") == seen:
        with refusals_shown(request):
            if claimed := sheet_imports.begin(batch=batch, games=sheet.games, same_as=same_as, different=different):
                write = partial(
                    sheet_imports.write, batch=batch, plan=claimed, season=season, by=access.sender(request, member)
                )
                if len(claimed.games) <= IMPORTED_AT_ONCE:
                    _logging_failure(write)
                else:
                    threading.Thread(target=_in_the_background, args=[write], daemon=True).start()
        return redirect(request.path)
    context = {
        "member": member,
        "batch": batch,
        "sheet": sheet,
        "plan": plan,
        "too_late": plan.dated_after(member.club.today()),
        "games": [_previewed(game) for game in plan.games[:PREVIEWED]],
        "columns": columns if picked else [(name, role, role) for name, role in sheet.columns],
        "column_choices": COLUMN_CHOICES,
        "picked": picked,
        "order": order,
        "same_as": same_as,
        "different": different,
        "seasons": every,
        "season": season,
        "seen": seen,
        "read_again": "import" in sent and sent.get("seen") != seen,
    }
    return render(request, "club/imports/preview.html", context)


def _previewed(game: SheetGame) -> dict[str, object]:
    result = play(game.under(CLASSIC))
    return {
        "game": game,
        "teams": [(side, result.totals[at], result.outcome(at)) for at, side in enumerate(game.sides)],
    }


def _logging_failure(write: Callable[[], None]) -> None:
    """The import's own page tells the person."""
    try:
        write()
    except Exception:
        logging.getLogger(__name__).exception("An import failed, and added nothing")


def _in_the_background(write: Callable[[], None]) -> None:
    try:
        _logging_failure(write)
    finally:
        connection.close()


@require_POST
def undo(request: HttpRequest, club_id: str, import_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    with refusals_shown(request):
        sheet_imports.undo(
            batch=get_object_or_404(member.club.imports, pk=import_id), by=access.sender(request, member)
        )
    return redirect("import", club_id, import_id)
