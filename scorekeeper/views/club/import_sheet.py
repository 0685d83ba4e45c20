"""A sheet's preview, and the start of its import."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper import access
from scorekeeper.forms.imports import PreviewForm
from scorekeeper.models import Import, Member
from scorekeeper.presenters.preview import preview
from scorekeeper.queries.snapshot import one_moment
from scorekeeper.responses import refusals_shown
from scorekeeper.transfer.sheets import background
from scorekeeper.transfer.sheets import plan as sheet_plans
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.read.sheet import read_sheet


def look_at(request: HttpRequest, member: Member, batch: Import) -> HttpResponse:
    form = PreviewForm(member.club, data=request.POST)
    sheet, different = read_sheet(bytes(batch.file), form.picks, form.date_order), form.cleaned_data["different"]
    with one_moment():
        plan = sheet_plans.plan(member.club, [] if sheet.report.faults else sheet.games, different=different)
    asked = "import" in request.POST
    if asked and plan.games and form.is_valid() and form.is_as_previewed:
        with refusals_shown(request):
            same_as = form.same_as(plan.lookalikes)
            if claimed := sheet_imports.begin(batch=batch, games=sheet.games, same_as=same_as, different=different):
                background.start(batch=batch, plan=claimed, season=form.season_name, by=access.sender(request, member))
        return redirect(request.path)
    context = {"member": member, "batch": batch, "read_again": asked and not form.is_as_previewed}
    return render(request, "club/imports/preview.html", context | preview(form, sheet, plan, member.club.today()))
