"""Bringing old records in: choosing a file, its preview, its progress, and undoing it."""

import io

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from rules.reading import Unreadable
from rules.words import counted, listed
from scorekeeper import access
from scorekeeper.forms.imports import UploadForm
from scorekeeper.models import Import, Member, Role
from scorekeeper.responses import form_page_that_writes_on_get, refusals_shown
from scorekeeper.transfer import jsonfile, kinds
from scorekeeper.transfer.club.file import club_in
from scorekeeper.transfer.club.write import add_club
from scorekeeper.transfer.games.read import read_file
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.views.club import import_sheet, load_games


@form_page_that_writes_on_get
def records(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        batch = sheet_imports.upload(name=file.name, file=file.read(), by=access.sender(request, member))
        return redirect("import", club_id, batch.id)
    sheet_imports.tidy(member.club)
    done = (
        member.club.imports.filter(state__in=[Import.State.SHOWN, Import.State.WRITING]).defer("file").order_by("-at")
    )
    return render(request, "club/imports/records.html", {"member": member, "imports": done, "form": form})


@form_page_that_writes_on_get
def one_import(request: HttpRequest, club_id: str, import_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    batch = get_object_or_404(member.club.imports, pk=import_id)
    if batch.state == Import.State.UPLOADED:
        look_at = _json_file if kinds.is_club_file(batch.name, bytes(batch.file[:64])) else import_sheet.look_at
        return look_at(request, member, batch)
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


def _json_file(request: HttpRequest, member: Member, batch: Import) -> HttpResponse:
    context: dict[str, object] = {"member": member, "batch": batch}
    try:
        data = jsonfile.load(io.BytesIO(batch.file), kinds.CLUB_FILE_BY_PAGE)
        if kinds.holds_games(data):
            return load_games.ask_first(request, member, read_file(data, len(batch.file)), bytes(batch.file))
        file = club_in(data)
        with refusals_shown(request):
            added = add_club(
                file=file, into=member.club, by=access.sender(request, member), dry_run="import" not in request.POST
            )
            if "import" in request.POST:
                what = listed([counted(added.games, "game"), *added.of_nights])
                messages.success(request, f"Added {what} from {batch.name}.")
                return redirect(member.club)
            context["added"] = added
    except Unreadable as unreadable:
        context["faults"] = unreadable.faults
    return render(request, "club/imports/club_file.html", context)


@require_POST
def undo(request: HttpRequest, club_id: str, import_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    with refusals_shown(request):
        sheet_imports.undo(
            batch=get_object_or_404(member.club.imports, pk=import_id), by=access.sender(request, member)
        )
    return redirect("import", club_id, import_id)
