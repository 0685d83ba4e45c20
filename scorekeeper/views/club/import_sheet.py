"""A sheet's preview, and the start of its import."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from rules.words import counted
from scorekeeper import access
from scorekeeper.forms.sheet_preview import PreviewForm
from scorekeeper.models import Import, Member
from scorekeeper.presenters.preview import has_work, preview
from scorekeeper.queries.snapshot import one_moment
from scorekeeper.responses import refusals_shown
from scorekeeper.transfer.sheets import background
from scorekeeper.transfer.sheets import plan as sheet_plans
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.read.sheet import Sheet, read_sheet


def look_at(request: HttpRequest, member: Member, batch: Import) -> HttpResponse:
    form = PreviewForm(member.club, request.POST)
    told = form.told
    sheet = read_sheet(bytes(batch.file), told.answers)
    plan_with = partial(sheet_plans.plan, member.club, sheet.games, different=told.different, season=form.season_name)
    with one_moment():
        players = list(member.club.players.order_by("key").values_list("name", flat=True))
        plan = plan_with(told.same_as)
        if sheet.games and told.keep_matches(set(plan.unknown), set(players)):
            plan = plan_with(told.same_as)
        alike = plan_with(told.same_as, different=()).changed if told.different else []
    asked = "import" in request.POST
    if asked and has_work(plan) and form.is_valid() and form.has_seen(plan):
        with refusals_shown(request):
            _start(request, member, batch, form, sheet)
            return redirect(request.path)
    told.asked = sheet.question
    context = {
        "member": member,
        "batch": batch,
        "read_again": asked and has_work(plan) and not form.has_seen(plan),
        "said_to_differ": [each for each in alike if each.game.fingerprint in told.different],
    }
    shown = preview(form, sheet, plan, players, member.club.today())
    return render(request, "club/imports/preview.html", context | shown)


def _start(request: HttpRequest, member: Member, batch: Import, form: PreviewForm, sheet: Sheet) -> None:
    by, told = access.sender(request, member), form.told
    claimed = sheet_imports.begin(batch=batch, games=sheet.games, same_as=told.same_as, different=told.different)
    if claimed and claimed.games:
        background.start(batch=batch, plan=claimed, season=form.season_name, by=by)
    elif claimed and claimed.matches:
        sheet_imports.write(batch=batch, plan=claimed, by=by)
        messages.success(request, f"The club will remember {counted(len(claimed.matches), 'name')}.")
