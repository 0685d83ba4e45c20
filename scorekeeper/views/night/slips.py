"""Typing every table's slip into one grid."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from rules.words import counted
from scorekeeper import access
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Night, Role
from scorekeeper.presenters.night.slips import Grid
from scorekeeper.queries import nights
from scorekeeper.responses import form_page
from scorekeeper.services.nights import slips


@form_page
def type_in(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.SCORER)
    sent, first = request.POST, read_number(request.GET.get("game"))
    grid = Grid(night, sent, first)
    held_at = grid.first_empty if "enter" in sent else ""
    if sent and not held_at and grid.is_readable and not grid.has_a_doubt:
        try:
            changed = slips.save(night=night, slips=grid.slips, by=access.sender(request, member))
        except slips.Overtaken:
            grid = Grid(night, sent, first)
        else:
            return _onward(request, night, changed)
    context = {"member": member, "night": night, "grid": grid, "held_at": held_at, "unsaved": bool(sent)}
    return render(request, "night/type_in.html", context)


def _onward(request: HttpRequest, night: Night, changed: int) -> HttpResponse:
    loaded = nights.load(night)
    rest_of = next((each.game for each in loaded.every_table if each.game.id == request.POST.get("rounds")), None)
    if changed:
        messages.success(request, f"Saved the changes to {counted(changed, 'table')}.")
    elif not rest_of:
        messages.info(request, "There was nothing new to save.")
    if rest_of:
        return redirect("paper-totals", rest_of.id)
    return redirect("night-results" if loaded.is_over else "night", night.id)
