"""The Rules tab: a club's house rules, and each one's card."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rules.presets import PRESETS
from rules.scoring import prices
from rules.summary import summary
from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters.blank_rounds import blank_rounds
from scorekeeper.queries import profiles as queries
from scorekeeper.responses import reading_page, refusals_shown
from scorekeeper.services import profiles


@reading_page
def house_rules(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    context = {"member": member, "profiles": queries.of_club(member.club), "presets": PRESETS}
    return render(request, "house_rules/list.html", context)


@reading_page
def card(request: HttpRequest, profile_id: str) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.VIEWER)
    version = profile.latest()
    context = {"member": member, "profile": profile, "version": version, "sections": summary(version.rules)}
    return render(request, "house_rules/card.html", context)


@reading_page
def blank_sheet(request: HttpRequest, profile_id: str) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.VIEWER)
    rules = profile.latest().rules
    rounds = blank_rounds(rules)
    context = {"member": member, "profile": profile, "rules": rules, "rounds": rounds, "prices": prices(rules)}
    return render(request, "house_rules/blank_sheet.html", context)


@require_POST
def use(request: HttpRequest, profile_id: str) -> HttpResponse:
    """Makes the rules the default, retires them, or brings them back."""
    member, profile = access.profile(request, profile_id, Role.SCORER)
    with refusals_shown(request):
        if "default" in request.POST:
            profiles.make_default(profile=profile, by=access.sender(request, member))
        else:
            profiles.retire(profile=profile, retired="retire" in request.POST, by=access.sender(request, member))
    return redirect("house-rules", member.club_id)
