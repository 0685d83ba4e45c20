"""The Club tab: its links, this phone, its details, and deleting it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from scorekeeper import access
from scorekeeper.forms.clubs import ClubForm
from scorekeeper.forms.delete_club import DeleteClubForm
from scorekeeper.models import Member, Role
from scorekeeper.presenters import titles
from scorekeeper.presenters.links import shareable
from scorekeeper.queries import clubs as queries
from scorekeeper.queries import games
from scorekeeper.queries.members import is_only_owner, who_it_could_be
from scorekeeper.queries.standings import past_champions
from scorekeeper.responses import form_page, reading_page
from scorekeeper.services import clubs, links, members


def _links(request: HttpRequest, member: Member) -> dict[str, str]:
    return {link.role: url for link, url in shareable(member, request.build_absolute_uri("/"))}


@reading_page
def about(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    context = {
        "member": member,
        "links": _links(request, member),
        "players": who_it_could_be(member.club, member),
        "regulars": list(queries.players(member.club).filter(guest=False)),
        "record": games.in_all(member.club),
        "to_settle": titles.to_settle(member),
        "champions": past_champions(member.club),
        "others": [other for other in access.memberships(request) if other != member],
    }
    return render(request, "club/about.html", context)


@form_page
def details(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    form = ClubForm(request.POST or None, initial={"name": member.club.name, "time_zone": member.club.time_zone})
    if form.is_valid():
        clubs.change(**form.cleaned_data, by=access.sender(request, member))
        return redirect("about", club_id)
    return render(request, "club/details.html", {"member": member, "form": form})


@form_page
def replace_link(request: HttpRequest, club_id: str, role: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    if role not in Role.values:
        raise Http404
    if request.method == "POST":
        links.replace(role=Role(role), by=access.sender(request, member))
        messages.success(request, f"The {role} link is new, and the old one no longer works.")
        return redirect("about", club_id)
    return render(request, "club/replace_link.html", {"member": member, "role": role})


@require_POST
def say_who(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    player = who_it_could_be(member.club, member).filter(pk=request.POST.get("player", "")).first()
    members.say_who(member=member, player=player)
    messages.success(request, f"This phone is {player}'s." if player else "This phone has no name.")
    return redirect("about", club_id)


@form_page
def leave(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    if request.method == "POST":
        members.leave(member=member)
        return redirect(f"{reverse('home')}#left={club_id}")
    context = {"member": member, "links": _links(request, member), "is_only_owner": is_only_owner(member)}
    return render(request, "club/leave.html", context)


@form_page
def delete(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    form = DeleteClubForm(request.POST or None, member.club)
    if form.is_valid():
        clubs.delete(club=member.club)
        messages.success(request, f"{member.club} has been deleted.")
        return redirect(f"{reverse('home')}#left={club_id}")
    return render(request, "club/delete.html", {"member": member, "form": form})
