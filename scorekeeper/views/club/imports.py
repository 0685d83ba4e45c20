"""Bringing old records in: choosing a file, its preview, its progress, and undoing it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from rules.words import counted
from scorekeeper import access
from scorekeeper.forms.imports import UploadForm
from scorekeeper.hosting import slow_work
from scorekeeper.models import Import, Role
from scorekeeper.presenters.undo_import import undoing
from scorekeeper.queries.snapshot import one_moment
from scorekeeper.responses import form_page_that_writes_on_get, refusals_shown
from scorekeeper.services.imports import STALLED_AFTER
from scorekeeper.transfer import kinds
from scorekeeper.transfer.sheets import undo as sheet_undos
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.undo import plan as undo_plans
from scorekeeper.transfer.undo import write as undos
from scorekeeper.transfer.undo.clear import tidy
from scorekeeper.views.club import import_json, import_sheet


@form_page_that_writes_on_get
def records(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        batch = sheet_imports.upload(name=file.name, file=file.read(), by=access.sender(request, member))
        return redirect("import", club_id, batch.id)
    tidy(member.club)
    done = member.club.imports.filter(state__in=[Import.State.SHOWN, Import.State.WRITING])
    context = {"member": member, "imports": done.defer("file", "made").order_by("-at"), "form": form}
    return render(request, "club/imports/records.html", context)


@form_page_that_writes_on_get
def one_import(request: HttpRequest, club_id: str, import_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    batch = get_object_or_404(member.club.imports.defer("file"), pk=import_id)
    if batch.state == Import.State.UPLOADED:
        with slow_work.turn():
            # Read after the wait, since a first tap may have imported it meanwhile.
            batch = get_object_or_404(member.club.imports, pk=import_id)
            if batch.state == Import.State.UPLOADED:
                is_json = kinds.is_club_file(batch.name, bytes(batch.file[:64]))
                return (import_json.look_at if is_json else import_sheet.look_at)(request, member, batch)
    if request.method == "POST":
        return redirect(request.path)
    tidy(member.club)
    writing = batch.state == Import.State.WRITING and timezone.now() - batch.at < STALLED_AFTER
    context = {
        "member": member,
        "batch": batch,
        "writing": writing,
        "done": batch.games.count(),
        "corrected": sheet_undos.corrected(batch),
    }
    if batch.state == Import.State.SHOWN and batch.kind != Import.Kind.SHEET:
        with one_moment():
            context["undoing"] = undoing(undo_plans.Plan(batch))
    response = render(request, "club/imports/import.html", context)
    if writing:
        response["Refresh"] = "2"
    return response


@require_POST
def undo(request: HttpRequest, club_id: str, import_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    batch = get_object_or_404(member.club.imports, pk=import_id)
    with refusals_shown(request):
        if left := undos.undo(batch=batch, by=access.sender(request, member)):
            messages.warning(
                request, f"{counted(left, 'count')} could not be taken back, because the game has changed since."
            )
    return redirect("import", club_id, import_id)
