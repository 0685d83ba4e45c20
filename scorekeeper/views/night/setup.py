"""A night's set-up, and calling it off."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.night.setup import SetupForm
from scorekeeper.models import Role
from scorekeeper.responses import form_page
from scorekeeper.services.nights import nights


@form_page
def setup(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.SCORER)
    form = SetupForm(night, data=request.POST or None)
    if form.is_valid():
        try:
            nights.change(night=night, terms=form.terms(), shown=form.as_shown(), by=access.sender(request, member))
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect("night-here", night.id)
    context = {"member": member, "night": night, "form": form, "drawn": night.games.filter(deleted=False).exists()}
    return render(request, "night/setup.html", context)


@require_POST
def call_off(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.SCORER)
    if (does := request.POST.get("does")) in ("off", "on"):
        nights.call_off(night=night, called_off=does == "off", by=access.sender(request, member))
    return redirect(night)
