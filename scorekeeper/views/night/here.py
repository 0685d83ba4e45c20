"""Who's here: ticking names, and adding people."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from rules.words import counted
from scorekeeper import access, live
from scorekeeper.failure import Refused
from scorekeeper.forms.night.people import NewcomerForm, RosterForm
from scorekeeper.models import Night, Role
from scorekeeper.presenters.night import frame, tables
from scorekeeper.presenters.night.next_step import NextStep
from scorekeeper.queries import nights
from scorekeeper.responses import form_page, reading_page, refusals_shown
from scorekeeper.services.nights import attendance
from scorekeeper.services.writes import Sender


@reading_page
def here(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.VIEWER)

    def context() -> dict[str, object]:
        loaded = nights.load(night)
        came = {each.player_id: each.here for each in loaded.attendance}
        roster = member.club.players.filter(Q(retired=False) | Q(pk__in=came)).order_by("key")
        return frame.context(member, loaded) | {
            "roster": [(player, came.get(player.id, False)) for player in roster],
            "step": NextStep(loaded),
            "late": tables.late(loaded),
            "wishes": member.club.wishes.count(),
            "can_run": member.is_scorer and not night.called_off,
        }

    return live.page(request, "night/here.html", context, state=live.state_of_night(night, member), quick=False)


@require_POST
def tick(request: HttpRequest, night_id: str) -> HttpResponse:
    """A script's request is answered with a header, which a Wi-Fi login page would not have."""
    member, night = access.night(request, night_id, Role.SCORER)
    player_id, ticked = request.POST.get("came") or request.POST.get("left", ""), False
    with refusals_shown(request):
        attendance.tick_by_id(night=night, player_id=player_id, here="came" in request.POST, by=Sender(member))
        ticked = True
    if "Scorekeeper-Tick" in request.headers:
        return HttpResponse(headers={"Scorekeeper-Tick": "saved" if ticked else "refused"})
    return redirect(reverse("night-here", args=[night.id], fragment=f"player-{player_id}" if ticked else None))


@form_page
def add(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.SCORER)
    sent = request.POST
    one, many = NewcomerForm(sent if "name" in sent else None), RosterForm(sent if "names" in sent else None)
    form = many if many.is_bound else one
    meant = one.likely_meant(night) if form is one and one.is_valid() else None
    if form.is_valid() and not meant:
        try:
            by = access.sender(request, member)
            said = _add_many(many, night, by) if form is many else _add_one(one, "guest" in sent, night, by)
        except Refused as refusal:
            form.add_error("names" if form is many else "name", str(refusal))
        else:
            messages.info(request, said)
            return redirect("night-here", night.id)
    context = {"member": member, "night": night, "one": one, "many": many, "meant": meant}
    return render(request, "night/add.html", context | {"first": not member.club.players.exists()})


def _add_one(form: NewcomerForm, guest: bool, night: Night, by: Sender) -> str:
    name = form.cleaned_data["name"]
    if known := attendance.add(night=night, names=[name], guest=guest, by=by):
        return f"The club already has {known[0]}, who is now ticked. If this is someone else, add them with an initial."
    return f"{name} is here, as a guest." if guest else f"{name} is here, and is now in the club."


def _add_many(form: RosterForm, night: Night, by: Sender) -> str:
    names = form.cleaned_data["names"]
    known = attendance.add(night=night, names=names, here=form.cleaned_data["here"], by=by)
    added = f"Added {counted(len(names) - len(known), 'player')}."
    return f"{added} The club had {len(known)} already." if known else added
