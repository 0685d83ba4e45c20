"""The Rules tab: a club's house rules, and each one's card."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scorekeeper import access
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.presenters import rule_sets
from scorekeeper.presenters.blank_sheet import TEAMS, BlankSheet
from scorekeeper.queries import profiles as queries
from scorekeeper.responses import reading_page, refusals_shown
from scorekeeper.services import profiles


@reading_page
def house_rules(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    default, *others = rule_sets.of_club(member.club)
    context = {"member": member, "default": default, "others": others, "built_ins": rule_sets.BUILT_INS}
    return render(request, "house_rules/list.html", context)


@reading_page
def card(request: HttpRequest, profile_id: str) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.VIEWER)
    context = {"member": member, "profile": profile, "version": profile.latest()}
    if member.is_scorer and queries.of_club(member.club).filter(pk=profile.pk, is_default=False).exists():
        context["default"] = member.club.profiles.get(is_default=True)
    return render(request, "house_rules/card.html", context)


@reading_page
def blank_sheet(request: HttpRequest, profile_id: str) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.VIEWER)
    teams = read_number(request.GET.get("teams"))
    sheet = BlankSheet(profile.latest().rules, teams if teams in TEAMS else TEAMS[0])
    context = {"member": member, "profile": profile, "sheet": sheet, "team_counts": TEAMS}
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
