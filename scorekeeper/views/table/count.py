"""The page for counting a round, and correcting one."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

import rules.entry
from rules import limits
from scorekeeper import access
from scorekeeper.forms import round as round_form
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Member, Role
from scorekeeper.presenters import onward
from scorekeeper.presenters.panels import page_context
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.responses import form_page
from scorekeeper.services import presence
from scorekeeper.views.table import save_count


@form_page
def count(request: HttpRequest, game_id: str, round_number: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    if not 1 <= round_number <= limits.ROUNDS:
        raise Http404
    loaded = loading.load(game)
    if request.method == "POST":
        return _posted(request, member, loaded, round_number)
    if game.deleted or not rules.entry.can_count(loaded.scorecard, loaded.result, round_number):
        return redirect(game)
    team = read_number(request.GET.get("team"))
    side = access.side_of(loaded, team) if team else onward.first_side(loaded, round_number, member)
    entries = round_form.entries(loaded, round_number, request.GET)
    return render(request, "table/count/count.html", page_context(loaded, round_number, entries, side))


@form_page
def counting(request: HttpRequest, game_id: str, round_number: int, team: int) -> HttpResponse:
    """A phone says that it is counting this team, or asks whether another phone has saved it."""
    member, game = access.game(request, game_id, Role.SCORER)
    loaded = loading.load(game)
    side = access.side_of(loaded, team)
    if request.method == "POST":
        presence.counting(game=game, round_number=round_number, side=side, member=member)
    return JsonResponse({"saved": (round_number, side) in loaded.tallies})


def _posted(request: HttpRequest, member: Member, loaded: LoadedGame, round_number: int) -> HttpResponse:
    """They all come to one address, which counts that are waiting on phones already hold."""
    side = access.side_of(loaded, read_number(request.POST.get("team")))
    if "show" in request.POST or not round_form.was_sent(side, request.POST):
        handle = save_count.show_team
    elif "discard" in request.POST:
        handle = save_count.discard
    elif request.headers.get("Accept") == "application/json":
        handle = save_count.from_the_outbox
    else:
        handle = save_count.from_the_form
    return handle(request, save_count.Sent.read(request, member, loaded, round_number, side))
