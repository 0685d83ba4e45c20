"""The versions of a set of house rules."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from rules.changes import changes
from scorekeeper import access, waiting
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Profile, Role
from scorekeeper.presenters.game_lists import paged
from scorekeeper.queries import games
from scorekeeper.queries.what_if import Question
from scorekeeper.responses import reading_page, refusals_shown
from scorekeeper.services import profiles


@reading_page
def history(request: HttpRequest, profile_id: str) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.VIEWER)
    played = Count("games", filter=Q(games__in=games.kept(member.club)))
    versions = list(profile.versions.annotate(played=played).order_by("-number"))
    context = {
        "member": member,
        "profile": profile,
        "version": versions[0],
        "versions": [
            (version, changes(older.rules, version.rules) if older else [])
            for version, older in zip(versions, [*versions[1:], None], strict=True)
        ],
    }
    by_number = {each.number: each for each in versions}
    a, b = (by_number.get(read_number(request.GET.get(name))) for name in "ab")
    if a and b:
        context |= {"a": a, "b": b, "compared": changes(a.rules, b.rules)}
    return render(request, "house_rules/history.html", context)


@reading_page
def version(request: HttpRequest, profile_id: str, number: int) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.VIEWER)
    found = get_object_or_404(profile.versions, number=number)
    context = {"member": member, "profile": profile, "version": found}
    played = paged(request.GET, games.kept(member.club).filter(version=found))
    return render(request, "house_rules/version.html", context | played)


@reading_page
def what_if(request: HttpRequest, profile_id: str, number: int) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.VIEWER)
    found = get_object_or_404(profile.versions, number=number)
    question = Question(member.club, found.rules, profile, "every_set" in request.GET)
    context = {"profile": profile, "version": found}
    return waiting.page(
        request,
        member,
        waiting.what_if(question, back=reverse("rules-history", args=[profile.id])),
        lambda answer: render(request, "house_rules/what_if.html", context | {"what_if": answer}),
    )


@require_POST
def go_back(request: HttpRequest, profile_id: str, number: int) -> HttpResponse:
    """The rules keep today's name, which other rules may have given up or taken since."""
    member, profile = access.profile(request, profile_id, Role.SCORER)
    values = get_object_or_404(profile.versions, number=number).rules.model_copy(update={"name": profile.name})
    seen, reason = read_number(request.POST.get("drawn_from")), f"Went back to version {number}"
    with refusals_shown(request):
        try:
            now = profiles.save(
                profile=profile, values=values, drawn_from=seen, reason=reason, by=access.sender(request, member)
            )
            if now.number == seen:
                messages.info(request, f"Nothing was changed, because version {number} has the same rules as today's.")
            else:
                messages.success(request, f"{profile} is back as it was in version {number}. {_new_games(profile)}")
        except profiles.EditedMeanwhile as meanwhile:
            messages.error(request, f"{meanwhile.latest.who} has just changed these rules. Look, and then try again.")
    return redirect("rules-history", profile.id)


def _new_games(profile: Profile) -> str:
    if profile.is_default:
        return "New games start with these rules."
    return f"New games still start with {profile.club.profiles.get(is_default=True)}."
