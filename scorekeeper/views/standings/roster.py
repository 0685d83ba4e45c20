"""Looking after the club's list of players."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from scorekeeper import access
from scorekeeper.events import renames
from scorekeeper.events.nights import Wished
from scorekeeper.failure import Refused
from scorekeeper.forms.players import PlayerForm
from scorekeeper.models import Member, Player, Role
from scorekeeper.presenters.game_lists import paged
from scorekeeper.queries import roster, seats
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.services import players
from scorekeeper.transfer.undo.clear import tidy

PLAYERS_A_PAGE = 30
SEEN_AT_A_GLANCE = 12
NIGHTS_SHOWN = 5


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
        messages.success(request, f"{form.cleaned_data['name']} is now in the club.")
        return redirect("players", club_id)
    wanted, everyone = request.GET.get("find", "").strip()[:100], member.club.players.count()
    page = Paginator(roster.named(member.club, wanted), PLAYERS_A_PAGE).get_page(request.GET.get("page"))
    played = roster.games_played(list(page))
    context = {"member": member, "form": form, "page": page, "wanted": wanted, "everyone": everyone}
    context |= {"rows": [(each, played.get(each.id, 0)) for each in page], "long": everyone > SEEN_AT_A_GLANCE}
    return render(request, "standings/players/list.html", context)


def _after_their_deletion(request: HttpRequest, player_id: str) -> HttpResponse:
    """A second tap, or Back, comes to the address of a player who is gone."""
    for member in access.memberships(request):
        if member.is_scorer and (event := renames.deletion(member.club, player_id)):
            if not messages.get_messages(request):
                messages.info(request, f"{event.before['name']} has been deleted.")
            return redirect("players", member.club_id)
    raise Http404


@form_page
def edit(request: HttpRequest, player_id: str) -> HttpResponse:
    try:
        member, found = access.player(request, player_id, Role.SCORER)
    except Http404:
        return _after_their_deletion(request, player_id)
    form = PlayerForm(
        request.POST or None, initial={"name": found.name, "guest": found.guest, "retired": found.retired}
    )
    # Only the player's own page names a season in its link.
    back = reverse("players", args=[member.club_id])
    back = f"{found.get_absolute_url()}?{request.GET.urlencode()}" if "season" in request.GET else back
    if _saved(request, member, form, found):
        messages.success(request, f"{form.cleaned_data['name']} is saved.")
        return redirect(back)
    context = {"member": member, "player": found, "form": form, "back": back, "marks": [form["guest"], form["retired"]]}
    # Two who have sat in one game can't be one person.
    context |= {"others": seats.never_sat_with(found).order_by("key"), "ties": roster.Ties(found)}
    return render(request, "standings/players/edit.html", context)


@form_page
def merge(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    duplicate, into = (member.club.players.filter(pk=request.GET.get(name, "")).first() for name in ("player", "into"))
    if not (duplicate and into) or duplicate == into:
        return redirect("players", club_id)
    if request.method == "POST":
        tidy(member.club)
        with refusals_shown(request):
            players.merge(duplicate=duplicate, into=into, by=access.sender(request, member))
            messages.success(request, f"{duplicate} is now {into}, in every game.")
            return redirect("players", club_id)
        return redirect(request.get_full_path())
    together, ties = seats.games_of_both(duplicate, into), roster.Ties(duplicate)
    context = {"member": member, "duplicate": duplicate, "into": into, "ties": ties, "together": together.exists()}
    listed = together if context["together"] else seats.sat_at(duplicate)
    context |= {"at_once": seats.played_at_once(duplicate, into), "hidden": listed.filter(deleted=True).count()}
    context |= paged(request.GET, listed)
    return render(request, "standings/players/merge.html", context)


@form_page
def delete(request: HttpRequest, player_id: str) -> HttpResponse:
    try:
        member, found = access.player(request, player_id, Role.OWNER)
    except Http404:
        return _after_their_deletion(request, player_id)
    if request.method == "POST":
        by = access.sender(request, member)
        with refusals_shown(request):
            if "retire" in request.POST:
                players.retire(player=found, by=by)
                messages.success(request, f"{found} is retired, and is no longer offered for new games.")
            else:
                tidy(member.club)
                players.delete(player=found, by=by)
                messages.success(request, f"{found} has been deleted.")
            return redirect("players", member.club_id)
        return redirect("delete-player", player_id)
    context = {"member": member, "player": found, "ties": (ties := roster.Ties(found))}
    if not ties.in_the_record:
        return render(request, "standings/players/delete.html", context | {"wishes": list(map(Wished.of, ties.wishes))})
    context |= {"others": seats.never_sat_with(found).order_by("key")}
    if not ties.kept_games:
        # With no real game in the way, the rest can be put right, so the page leads to it.
        context |= paged(request.GET, ties.games) | {"nights": ties.nights[:NIGHTS_SHOWN]}
    return render(request, "standings/players/kept.html", context)
