"""Looking after the club's list of players."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.players import PlayerForm
from scorekeeper.models import Member, Player, Role
from scorekeeper.presenters.game_lists import paged
from scorekeeper.queries import games, seats
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.services import players


def _saved(request: HttpRequest, member: Member, form: PlayerForm, found: Player | None) -> bool:
    """Only an owner marks guests and retires players."""
    if not form.is_valid():
        return False
    kept = {} if member.is_owner else {name: bool(found and getattr(found, name)) for name in ("guest", "retired")}
    try:
        players.save(player=found, **form.cleaned_data | kept, by=access.sender(request, member))
    except Refused as refusal:
        form.add_error("name", str(refusal))
    return not form.errors


@form_page
def every(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    form = PlayerForm(request.POST or None)
    if _saved(request, member, form, None):
        return redirect("players", club_id)
    kept = Q(seats__game__in=games.kept(member.club).order_by().values("id"))
    rows = member.club.players.annotate(played=Count("seats", filter=kept)).order_by("retired", "key")
    return render(request, "standings/players/list.html", {"member": member, "players": rows, "form": form})


@form_page
def edit(request: HttpRequest, player_id: str) -> HttpResponse:
    member, found = access.player(request, player_id, Role.SCORER)
    form = PlayerForm(
        request.POST or None, initial={"name": found.name, "guest": found.guest, "retired": found.retired}
    )
    if _saved(request, member, form, found):
        return redirect("players", member.club_id)
    # Two who have sat in one game can't be one person.
    others = seats.never_sat_with(found).order_by("key")
    return render(
        request, "standings/players/edit.html", {"member": member, "player": found, "form": form, "others": others}
    )


@form_page
def merge(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    duplicate, into = (member.club.players.filter(pk=request.GET.get(name, "")).first() for name in ("player", "into"))
    if not (duplicate and into) or duplicate == into:
        return redirect("players", club_id)
    if request.method == "POST":
        with refusals_shown(request):
            players.merge(duplicate=duplicate, into=into, by=access.sender(request, member))
            messages.success(request, f"{duplicate} is now {into}, in every game.")
        return redirect("players", club_id)
    together = seats.games_of_both(duplicate, into)
    context = {"member": member, "duplicate": duplicate, "into": into, "together": together.exists()}
    context["titles"] = duplicate.titles.select_related("season").order_by("season__starts", "season__key")
    context["at_once"] = seats.played_at_once(duplicate, into)
    return render(
        request,
        "standings/players/merge.html",
        context | paged(request.GET, together if context["together"] else seats.games_of(duplicate)),
    )


delete = edit
