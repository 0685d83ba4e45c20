"""A sheet's preview, and the start of its import."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper import access
from scorekeeper.forms.sheet_preview import PreviewForm
from scorekeeper.models import Import, Member
from scorekeeper.presenters.preview import has_work, preview
from scorekeeper.queries.snapshot import one_moment
from scorekeeper.responses import refusals_shown
from scorekeeper.transfer.sheets import background
from scorekeeper.transfer.sheets import plan as sheet_plans
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.read.sheet import read_sheet


def look_at(request: HttpRequest, member: Member, batch: Import) -> HttpResponse:
    form = PreviewForm(member.club, request.POST)
    told, season = form.told, form.season_name
    sheet = read_sheet(bytes(batch.file), told.answers)
    plan_with = partial(sheet_plans.plan, member.club, sheet.games, different=told.different, season=season)
    with one_moment():
        players = list(member.club.players.order_by("key").values_list("name", flat=True))
        plan = plan_with(told.same_as)
        if sheet.games and told.keep_matches(set(plan.unknown), set(players)):
            plan = plan_with(told.same_as)
    asked = "import" in request.POST
    if asked and has_work(plan) and form.is_valid() and form.has_seen(plan):
        with refusals_shown(request):
            if claimed := sheet_imports.begin(
                batch=batch, games=sheet.games, same_as=told.same_as, different=told.different
            ):
                background.start(batch=batch, plan=claimed, season=season, by=access.sender(request, member))
        return redirect(request.path)
    told.asked = sheet.question
    context = {"member": member, "batch": batch, "read_again": asked and not form.has_seen(plan)}
    shown = preview(form, sheet, plan, players, member.club.today())
    return render(request, "club/imports/preview.html", context | shown)
