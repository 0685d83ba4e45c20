"""The screen between naming a club and its first game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from rules.presets import PRESETS
from scorekeeper import access
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.presenters import rule_sets
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.services import first_rules


@form_page
def first_step(request: HttpRequest, club_id: str) -> HttpResponse:
    member, sent = access.club(request, club_id, Role.SCORER), request.POST
    if request.method == "POST":
        with refusals_shown(request):
            built_in, seen = sent.get("differ") or sent.get("play", ""), read_number(sent.get("drawn_from"))
            profile = first_rules.choose(built_in=built_in, drawn_from=seen, by=access.sender(request, member))
            if "differ" in sent:
                return redirect(reverse("edit-rules", args=[profile.id], query={"first": 1}))
            return redirect("new-game", club_id)
    ours, is_open = rule_sets.of_club(member.club)[0], first_rules.is_open(member.club)
    version = ours.profile.latest()
    context = {
        "member": member,
        "version": version,
        "ours": None if is_open and version.rules in PRESETS.values() else ours,
        "built_ins": rule_sets.BUILT_INS if is_open else [],
    }
    return render(request, "house_rules/first.html", context)
